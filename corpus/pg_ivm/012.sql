-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | first_match several_tables | first_match several_tables | extreme_removed | extreme_removed first_match last_match | extreme_removed first_match last_match | last_match | several_tables | several_tables | extreme_removed last_match rollback several_tables | extreme_removed last_match rollback several_tables |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int UNIQUE, y int, z int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int UNIQUE, body text);
INSERT INTO stock VALUES (4, 3, 3, 0.5), (3, 1, 4, 2.25), (1, 0, 2, 0.5), (2, 2, 0, 2.25), (8, 1, 4, 2.25), (6, 0, 4, 2.25), (9, 0, 1, 2.25);
INSERT INTO sites VALUES (2, 1, 1, 2, 0.50), (3, 4, 0, 1, 2.25), (4, 2, 1, 2, 0.00);
INSERT INTO notes VALUES (3, 2, 'b');
-- view v1
SELECT k, count(*) AS c1, max(k) AS c2 FROM stock GROUP BY 1;
-- view v2
SELECT x, max(f) AS c1 FROM stock WHERE x > 3 GROUP BY x;
-- view v3
SELECT stock.f, min(stock.f) AS c1, stock.k FROM stock JOIN notes ON stock.x = notes.sid GROUP BY stock.f, stock.k;
-- view v4
SELECT y, min(rent) AS c1, coalesce(y, 2) AS c2 FROM sites GROUP BY y;
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (5, 3, 4, -1.5);
-- step
-- skip: v2
UPDATE stock SET f = -1.5 WHERE id BETWEEN 4 AND 5;
INSERT INTO sites VALUES (1, 3, 1, 2, 10.00), (6, 6, 0, 2, 10.00);
BEGIN;
WITH written1 AS (INSERT INTO stock VALUES (11, 2, 2, -1.5), (7, 2, 4, 1.0) RETURNING 1), written2 AS (UPDATE notes SET body = 'a' WHERE nid = 3 RETURNING 1), written3 AS (INSERT INTO stock VALUES (14, 2, 2, -1.5) RETURNING 1), written4 AS (DELETE FROM sites WHERE y = 0 RETURNING 1) INSERT INTO notes VALUES (1, 3, 'B'), (4, 5, 'ab');
-- step
-- skip: v1, v2, v4
COMMIT;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE f = 2.25;
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (7, 6, 1, 2, 10.00);
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (1, 0, 2, 0.5), (11, 2, 2, -1.5), (14, 2, 2, -1.5);
-- step
-- skip: v1, v4
UPDATE stock SET x = x + 1 WHERE x = 3;
-- step
-- skip: v2, v3, v4
UPDATE stock SET k = k WHERE id BETWEEN 1 AND 4;
INSERT INTO stock VALUES (3, 3, -1, 1.0);
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (6, 3, 2, 0.5);
-- step
-- skip: v2
INSERT INTO sites VALUES (6, 5, 1, 1, 0.50);
BEGIN;
WITH written1 AS (DELETE FROM stock WHERE x = 2 RETURNING 1), written2 AS (INSERT INTO sites VALUES (3, 8, 2, 3, 2.25) RETURNING 1), written3 AS (DELETE FROM notes WHERE nid = 3 RETURNING 1) DELETE FROM stock WHERE id = 5;
-- step
ROLLBACK;
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 11;
