-- engine: pg_ivm
-- origin: grown
-- transitions: | to_null |  | rollback | rollback |  |  |  |  | several_tables | several_tables | several_tables |  |  |  | rollback | rollback | rollback |  |  |  | first_match last_match | first_match last_match | from_null last_match rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text);
INSERT INTO items VALUES (3, 2, 3, '1995-03-01'), (1, 2, 0, '1995-03-01');
INSERT INTO stock VALUES (1, 2, 1, NULL, TRUE), (4, 1, 0, 0.5, TRUE), (5, 2, 0, NULL, FALSE);
INSERT INTO sites VALUES (1, 2, NULL, 'B', 0.00, NULL), (4, -1, 2, 'b', -1.50, -1), (2, 3, NULL, NULL, 2.25, 1), (3, 2, 3, 'ab', 0.50, 3);
INSERT INTO notes VALUES (1, NULL, 2, NULL), (5, NULL, 2, 'a'), (2, NULL, 0, 'b');
-- view v1
SELECT y, k FROM sites;
-- view v2
SELECT * FROM notes WHERE (sid IS NOT NULL) OR (u > 1);
-- view v3
SELECT r1.id, r1.x, f FROM stock AS r1 JOIN items AS r2 ON r1.k = r2.k;
-- view v4
SELECT y, k, max(city) AS c1 FROM sites GROUP BY y, k;
-- view v5
SELECT id FROM stock;
-- view v6
SELECT k, sum(big) AS c1 FROM sites GROUP BY k;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (7, 1, 1, 'b');
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE notes SET u = NULL WHERE sid = 1;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (7, 1, 0, 'ab', 2.25, NULL);
-- step
-- skip: v2, v3, v5
BEGIN;
DELETE FROM sites WHERE city = 'ab';
-- step
-- refresh
ROLLBACK;
INSERT INTO sites VALUES (6, -1, 2, 'b', -1.50, -1);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO items VALUES (4, 2, 3, '1995-03-01');
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (5, 2, NULL, 'B', 0.00, NULL);
-- step
-- skip: v2, v3, v5
DELETE FROM sites WHERE big = 3;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (3, 2, 3, 'ab', 0.50, 3);
-- step
-- skip: v2, v3, v5
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v2, v4
UPDATE items SET x = 2 WHERE id = 4;
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (4, -1, NULL, 'ab', 0.00, 1), (9, 3, NULL, 'b', 10.00, 2), (10, 2, NULL, 'b', NULL, NULL), (-1, NULL, NULL, 'ab', -1.50, 2);
-- step
-- skip: v3, v5
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (6, -1, 2, 'b', -1.50, -1);
-- step
-- skip: v2, v3, v5, v6
INSERT INTO sites VALUES (12, 3, 3, 'ab', 10.00, 0);
-- step
-- skip: v2, v3, v5
BEGIN;
INSERT INTO sites VALUES (13, NULL, 2, 'B', 2.25, 1), (14, -1, -1, 'b', 2.25, 1), (8, -1, 3, NULL, 1.00, 1);
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (17, 2, 0, 'a', 1.00, 3);
-- step
ROLLBACK;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO sites VALUES (8, 2, 3, 'B', 0.50, 1);
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE sites SET big = 1 WHERE sid = 12;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO sites VALUES (11, 2, NULL, 'ab', 10.00, 1);
-- step
-- skip: v1, v2, v4, v6
DELETE FROM stock WHERE f IS NULL;
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (1, 2, 1, NULL, TRUE);
-- step
-- skip: v3, v4, v5, v6
BEGIN;
UPDATE sites SET y = 3 WHERE sid = 11;
