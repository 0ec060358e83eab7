-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | from_null last_match several_tables |  | first_match several_tables | first_match several_tables | first_match several_tables to_null |  | several_tables | several_tables | last_match several_tables to_null | last_match several_tables to_null | extreme_removed to_null | extreme_removed to_null | from_null | several_tables | several_tables | several_tables |  | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2));
INSERT INTO items VALUES (4, NULL, 3, 'b', NULL), (1, 2, NULL, 'ab', 0.50), (2, 3, 3, 'b', 10.00), (3, 1, 3, 'b', NULL), (6, 1, 3, 'a', 0.00), (0, NULL, 2, 'b', 10.00), (5, 1, 1, NULL, 2.25);
INSERT INTO stock VALUES (4, 0, 3, 'ab'), (1, -1, 1, 'ab');
INSERT INTO sites VALUES (4, 2, 1, 2, 1.00), (3, 0, 1, 3, 0.50), (2, 2, 0, 2, 0.00), (5, 2, 1, 2, 0.00);
-- view v1
SELECT id, x, s FROM items AS r1 WHERE x > 2 AND EXISTS(SELECT 1 FROM items AS r2);
-- view v2
SELECT r1.id, r1.x, r1.s, r1.s AS c1 FROM items AS r1 WHERE r1.x > 2;
-- view v3
SELECT DISTINCT r1.z, count((r1.y < r1.sid)) AS c1 FROM sites AS r1 CROSS JOIN sites AS r2 GROUP BY r1.z;
-- view v4
SELECT r1.id, r1.x, r1.s, r2.id AS c1, r2.x AS c2 FROM items AS r1 FULL JOIN stock AS r2 ON r1.x = r2.x WHERE r1.x > 2;
-- view v5
SELECT k, min(k) AS c1 FROM items WHERE x > 2 GROUP BY k;
-- step
-- skip: v3, v5
INSERT INTO items VALUES (11, 1, 3, 'ab', 0.50), (7, NULL, 3, 'B', 0.00);
-- step
-- skip: v1, v2, v4, v5
DELETE FROM sites WHERE k = 2;
-- step
-- skip: v2, v4, v5
INSERT INTO sites VALUES (4, 2, 1, 2, 1.00), (2, 2, 0, 2, 0.00), (5, 2, 1, 2, 0.00);
-- step
-- skip: v1, v2, v4, v5
UPDATE sites SET k = 3 WHERE sid = 3;
UPDATE items SET k = 2 WHERE id = 0;
BEGIN;
INSERT INTO stock VALUES (2, 0, 1, 'b');
DELETE FROM items WHERE id = 5;
INSERT INTO stock VALUES (6, -1, NULL, 'a'), (7, -1, NULL, NULL);
COMMIT;
-- step
-- skip: v1, v2, v4, v5
INSERT INTO sites VALUES (8, 2, 1, 2, 1.00);
-- step
-- skip: v1, v3, v5
BEGIN;
INSERT INTO stock VALUES (3, 0, 3, 'b'), (9, 0, NULL, 'ab');
-- step
-- skip: v3, v5
WITH written1 AS (INSERT INTO items VALUES (9, 1, 3, 'b', 0.00) RETURNING 1) INSERT INTO stock VALUES (0, 0, NULL, 'a'), (10, NULL, 2, 'B');
-- step
-- skip: v2, v3, v5
INSERT INTO items VALUES (12, 1, 1, NULL, 0.00);
COMMIT;
INSERT INTO items VALUES (5, 0, NULL, 'a', 0.50);
INSERT INTO items VALUES (0, 2, 2, 'b', 10.00), (8, 2, NULL, 'ab', 10.00) ON CONFLICT (id) DO UPDATE SET s = excluded.s;
UPDATE stock SET k = NULL WHERE id = 4;
INSERT INTO stock VALUES (8, -1, 3, 'ab');
-- step
-- skip: v1, v2, v3, v5
DELETE FROM stock WHERE s = 'ab';
-- step
UPDATE items SET s = 'a' WHERE s = 'ab';
-- step
-- skip: v1, v2, v5
-- refresh
INSERT INTO stock VALUES (1, NULL, 3, 'b');
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE id = 10;
UPDATE stock SET x = 0 WHERE x = 1;
-- step
-- skip: v3, v5
UPDATE items SET s = NULL WHERE id = 1;
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v3, v4
UPDATE items SET k = NULL WHERE id = 2;
-- step
-- skip: v3, v5
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
-- skip: v2, v3, v5
INSERT INTO stock VALUES (9, NULL, 3, NULL);
-- step
-- skip: v3, v5
DELETE FROM items WHERE id = 9;
-- step
-- skip: v5
UPDATE items SET k = k + 2 WHERE id BETWEEN 1 AND 4;
INSERT INTO items VALUES (9, 1, 3, 'b', 1.00);
-- step
INSERT INTO items VALUES (10, 0, 3, 'ab', 1.00);
-- step
UPDATE items SET s = NULL WHERE id = 4;
-- step
-- skip: v2, v3, v4, v5
DELETE FROM items WHERE id = 5;
INSERT INTO stock VALUES (-1, NULL, 2, 'B');
-- step
-- skip: v5
WITH written1 AS (INSERT INTO items VALUES (3, 1, 0, 'ab', -1.50), (5, 1, 3, 'b', 10.00) RETURNING 1), written2 AS (DELETE FROM items WHERE id = 8 RETURNING 1), written3 AS (DELETE FROM sites WHERE sid = 4 RETURNING 1) UPDATE sites SET k = 3 WHERE sid BETWEEN 5 AND 8;
