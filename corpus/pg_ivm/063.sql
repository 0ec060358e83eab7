-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, big bigint);
INSERT INTO items VALUES (3, 0, 0, 0.50, '1996-02-29'), (2, 0, 1, 1.00, '1995-03-01'), (6, 0, 0, 0.50, '1996-02-29'), (5, 1, 1, 1.00, '1995-03-01');
INSERT INTO stock VALUES (4, 0, 0, -1.5), (5, -1, 1, 0.5), (3, 1, 0, -1.5), (7, 1, 0, -1.5), (1, 0, 0, 2.25);
INSERT INTO sites VALUES (4, 1, 'b', 0), (2, 0, 'a', 1), (3, 0, 'a', 1);
-- view v2
SELECT n, d, CAST(n AS text) AS c1 FROM items;
-- view v3
SELECT id, x FROM stock AS r2;
-- view v4
SELECT r4.id, r4.k, r4.x FROM items AS r4;
-- view v6
SELECT r1.x, r2.x AS c1 FROM items AS r1 JOIN items AS r2 ON r1.k < r2.k WHERE EXISTS(SELECT 1 FROM sites AS r3 WHERE r3.big = r1.x);
-- step
-- skip: v2, v6
DELETE FROM sites WHERE sid = 2;
-- step
INSERT INTO items VALUES (8, 1, 1, 0.00, '1995-03-01');
-- step
-- skip: v2
INSERT INTO sites VALUES (1, 1, 'a', 2);
-- step
-- skip: v2, v6
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2
WITH written AS (DELETE FROM sites WHERE sid BETWEEN 1 AND 3 RETURNING 1) DELETE FROM stock WHERE id = 4;
-- step
-- skip: v2
UPDATE sites SET big = 1, k = 0 WHERE sid = 4;
