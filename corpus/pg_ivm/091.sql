-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match to_null | first_match to_null | first_match to_null | last_match several_tables | last_match several_tables | first_match | first_match | first_match | first_match | first_match | to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (4, -1, 2, 0.00, '1995-03-01'), (3, 2, 1, 0.50, '1995-03-01'), (5, 0, 1, 2.25, '1995-03-01');
INSERT INTO stock VALUES (4, 3, 1, 'ab', 0.5, FALSE), (2, 1, 2, 'a', 0.5, TRUE), (3, 1, 2, 'a', -0.5, NULL), (7, 1, 2, 'ab', -1.5, TRUE);
-- view v1
SELECT r1.x, r1.k, sum((r1.id % 2)) AS c1 FROM items AS r1 CROSS JOIN items AS r2 GROUP BY r1.x, r1.k;
-- view v2
SELECT DISTINCT r1.id, r1.x, r2.x AS c1, r2.id AS c2 FROM items AS r1 FULL JOIN stock AS r2 ON r1.id = r2.id;
-- view v3
SELECT id, x FROM items WHERE d IN (DATE '1995-03-01', DATE '1995-03-01');
-- view v4
SELECT x, count(f) AS c1 FROM stock WHERE (f <= CAST(1.0 AS float8)) < ok GROUP BY x;
-- view v5
SELECT DISTINCT r1.id, r1.x FROM items AS r1 CROSS JOIN sites AS r2;
-- step
-- skip: v4, v5
UPDATE items SET x = -1 WHERE id = 4;
-- step
-- skip: v1, v2, v4, v5
BEGIN;
UPDATE items SET d = NULL WHERE id = 5;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (2, 1, 2, 2.25, '1996-02-29');
-- step
ROLLBACK;
-- step
-- skip: v4
BEGIN;
INSERT INTO stock VALUES (2, 1, 2, 'a', 0.5, FALSE);
DELETE FROM stock WHERE id = 2 AND ok = TRUE;
COMMIT;
DELETE FROM items WHERE id BETWEEN 3 AND 5;
-- step
-- skip: v1, v3, v4, v5
UPDATE stock SET f = 1.0 WHERE k = 1;
-- step
-- skip: v4, v5
WITH written1 AS (INSERT INTO items VALUES (1, 3, 0, 10.00, NULL), (3, 1, 3, 2.25, NULL) RETURNING 1) INSERT INTO items VALUES (5, -1, 1, 1.00, '1995-03-01');
-- step
-- skip: v4, v5
INSERT INTO items VALUES (6, 2, 0, 2.25, '1995-03-01'), (7, -1, NULL, -1.50, '1995-03-01');
-- step
-- skip: v4
BEGIN;
INSERT INTO items VALUES (2, -1, 3, 10.00, '1995-03-01'), (9, 1, 3, 1.00, '1995-03-01'), (8, 2, 3, 2.25, '1995-03-01');
-- step
-- skip: v1, v3, v5
COMMIT;
-- step
-- skip: v3, v4, v5
INSERT INTO stock VALUES (6, 1, 2, NULL, 0.5, FALSE);
-- step
-- skip: v3, v4
UPDATE items SET k = NULL WHERE id = 5;
