-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables |  | first_match | first_match last_match | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate | first_match | first_match | first_match | key_changed several_tables | key_changed several_tables | key_changed several_tables |  | last_match | last_match | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, ok boolean);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
-- view v1
SELECT k, n FROM (SELECT k, n FROM items) AS r2;
-- view v2
SELECT DISTINCT x, d, sid FROM items AS r1, notes AS r2 WHERE id = w;
-- view v3
WITH w1 AS (SELECT k, n FROM items AS r2 WHERE k <= 0) SELECT k, sum(k) AS c1 FROM w1 AS r1 GROUP BY k;
-- view v4
SELECT k, n, x FROM items;
-- view v5
SELECT r1.k, r1.n, r2.id, r1.id AS c1, r2.k AS c2 FROM items AS r1 RIGHT JOIN items AS r2 ON r1.id = r2.k;
-- view v6
SELECT r1.x, r2.c1 FROM stock AS r1 JOIN generate_series(1, 2) AS r2(c1) ON r1.k = r2.c1;
-- step
-- skip: v2, v3, v6
INSERT INTO items VALUES (4, 2, 2, 'b', 0.00, '1996-02-29');
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (1, 2, 4);
-- step
-- skip: v3, v5, v6
UPDATE items SET n = 2.25 WHERE k = 2;
-- step
-- skip: v3, v6
DELETE FROM items WHERE id = 4;
-- step
-- skip: v3, v6
INSERT INTO notes VALUES (4, 2, 3);
INSERT INTO items VALUES (3, 1, 3, 'a', -1.50, '1995-01-31');
-- step
-- skip: v2, v6
INSERT INTO items VALUES (2, 3, 2, 'ab', 2.25, '1995-01-31');
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (5, 1, 2);
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO stock VALUES (2, 3, -1, FALSE), (1, 2, 2, FALSE), (3, -1, 1, TRUE), (4, 0, 2, FALSE);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (1, 3, 2, 'ab', 2.25, '1995-01-31');
-- step
-- skip: v2, v3, v6
UPDATE items SET k = 2 WHERE id = 3;
-- step
-- skip: v3, v6
BEGIN;
INSERT INTO items VALUES (6, 3, 1, 'a', 0.50, '1995-03-01');
-- step
-- skip: v3, v6
TRUNCATE items, notes;
-- step
ROLLBACK;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (5, 1, 2, 'a', 2.25, '1995-03-01');
-- step
INSERT INTO items VALUES (7, -1, 0, 'B', 0.50, '1996-02-29');
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (2, 2, 1), (7, 3, 1);
-- step
-- skip: v6
WITH written AS (DELETE FROM items WHERE id = 7 RETURNING 1) DELETE FROM notes WHERE nid = 7;
-- step
-- skip: v3, v6
INSERT INTO items VALUES (7, 1, 0, 'a', 1.00, '1996-02-29');
-- step
-- skip: v1, v2, v3
UPDATE items SET id = 9 WHERE id = 7;
-- step
-- skip: v2, v3, v6
UPDATE items SET n = 0.00 WHERE k = 2;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE items SET d = '1995-03-01' WHERE id = 3;
-- step
-- skip: v3, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v3, v6
INSERT INTO items VALUES (3, 2, 2, 'ab', 0.00, '1996-02-29');
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO stock VALUES (-1, 2, 2, TRUE), (7, 2, 2, FALSE), (6, 3, 2, TRUE);
