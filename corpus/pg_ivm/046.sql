-- engine: pg_ivm
-- origin: grown
-- transitions: | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match | first_match last_match | first_match | first_match from_null several_tables |  |  |  | several_tables | several_tables |  |  |  | last_match to_null | last_match to_null | first_match from_null | first_match from_null | first_match from_null | first_match from_null | first_match | first_match | first_match from_null last_match | first_match from_null last_match | first_match from_null last_match | first_match from_null last_match | first_match key_changed | first_match key_changed | first_match key_changed | to_null |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, f float8, "ok x" boolean);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, "Z" int);
INSERT INTO items VALUES (4, 2, NULL, 'b', 0.50), (5, 2, 1, 'B', 10.00), (3, 2, 1, 'b', 10.00), (1, 2, 1, 'a', 0.00), (7, 2, 1, 'ab', 10.00), (-1, NULL, NULL, 'b', 2.25);
INSERT INTO stock VALUES (3, 1, 1, 'a', 0.5, TRUE), (1, NULL, 1, 'B', 1.0, NULL), (2, -1, 1, 'a', 2.25, TRUE);
INSERT INTO sites VALUES (4, 2, 1), (-1, 2, 1), (2, NULL, 2);
-- view v1
SELECT * FROM items AS r1;
-- view v2
SELECT id, k, "ok x" FROM stock WHERE (greatest((s IS DISTINCT FROM 'B'), "ok x")) IS NOT NULL AND EXISTS(SELECT 1 FROM items WHERE x = stock.k);
-- view v3
SELECT r1.k, r1.x, n FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x;
-- view v4
SELECT r1.id, r1.x, r1.k, r3.k AS c1, r2.id AS c2, r3.id AS c3 FROM items AS r1 LEFT JOIN (items AS r2 LEFT JOIN items AS r3 ON r2.id = r3.id) ON r1.k = r3.k;
-- view v5
SELECT x, avg(x) AS c1 FROM stock GROUP BY x;
-- view v6
SELECT id, sid, r1.k, x, "Z" FROM items AS r1, sites AS r2 WHERE r1.k = r2.k;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (5, NULL, 1, 'B', 1.0, NULL);
-- step
-- skip: v1, v2, v4, v6
BEGIN;
UPDATE stock SET x = -1 WHERE id BETWEEN 1 AND 5;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM sites WHERE k = 2;
-- step
COMMIT;
-- fails
INSERT INTO stock VALUES (4, 1, -1, 'b', 0.5, FALSE), (7, 3, 3, NULL, 2.25, FALSE), (NULL, -1, NULL, 'b', NULL, TRUE);
-- step
-- skip: v3, v5, v6
DELETE FROM items WHERE k = 2;
-- step
-- skip: v3, v6
INSERT INTO items VALUES (4, 2, NULL, 'b', 0.50), (5, 2, 1, 'B', 10.00), (3, 2, 1, 'b', 10.00), (1, 2, 1, 'a', 0.00), (7, 2, 1, 'ab', 10.00);
-- step
-- skip: v5, v6
INSERT INTO items VALUES (9, -1, -1, 'a', 0.50);
-- step
-- skip: v6
WITH written1 AS (INSERT INTO items VALUES (6, -1, NULL, 'a', 2.25), (8, 3, -1, 'B', 10.00) RETURNING 1), written2 AS (INSERT INTO stock VALUES (4, 1, 2, 'ab', -1.5, FALSE) RETURNING 1), written3 AS (UPDATE stock SET k = 3 WHERE id = 1 RETURNING 1), written4 AS (INSERT INTO stock VALUES (7, 1, 1, 'a', -1.5, FALSE), (6, NULL, NULL, 'ab', 2.25, TRUE) RETURNING 1) DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (11, 2, -1, 'a', NULL, FALSE);
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE stock SET "ok x" = TRUE WHERE id = 4;
-- step
-- skip: v1, v4, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (9, 1, -1, 'a', NULL, NULL);
-- step
-- skip: v2, v5, v6
UPDATE items SET x = -1 WHERE id = 7;
-- step
-- skip: v2, v3, v5, v6
BEGIN;
INSERT INTO items VALUES (-1, NULL, NULL, 'b', 10.00);
-- step
-- skip: v2, v3, v5, v6
DELETE FROM items WHERE id = -1 AND n = 2.25;
-- step
-- skip: v1, v2, v3, v4, v6
COMMIT;
-- step
-- skip: v1, v4, v5, v6
UPDATE stock SET k = NULL WHERE s = 'a';
-- step
-- skip: v1, v2, v4, v6
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1, v3, v4, v5, v6
BEGIN;
UPDATE stock SET k = -1 WHERE k IS NULL;
-- step
-- skip: v1, v5
SAVEPOINT p;
DELETE FROM stock WHERE id BETWEEN 3 AND 5;
-- step
-- refresh
ROLLBACK TO p;
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v3, v5, v6
COMMIT;
INSERT INTO items VALUES (2, 2, NULL, NULL, 1.00), (10, 3, NULL, 'b', 2.25);
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE s = 'B';
-- step
-- skip: v2
INSERT INTO items VALUES (5, 2, 1, 'B', 10.00), (8, 3, -1, 'B', 10.00);
-- step
-- skip: v1, v4, v6
BEGIN;
DELETE FROM stock WHERE x = -1;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE stock SET x = 2 WHERE x IS NULL;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (3, 1, NULL, 'a', NULL, TRUE);
-- step
ROLLBACK;
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE id = 7;
-- step
-- skip: v2, v5
INSERT INTO items VALUES (7, 2, -1, 'ab', 10.00);
-- step
-- skip: v2, v3, v5, v6
UPDATE items SET id = 11 WHERE id = 4;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE items SET s = NULL WHERE id = 8;
-- step
-- skip: v2, v4, v5, v6
UPDATE items SET n = 0.00 WHERE id = 7;
-- step
-- skip: v2, v6
DELETE FROM items WHERE id = 7;
-- step
-- skip: v5, v6
DELETE FROM items WHERE id = 8;
-- step
-- fails
TRUNCATE v6;
UPDATE items SET x = x WHERE id = 5;
