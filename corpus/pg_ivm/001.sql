-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | last_match truncate
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2), big bigint, PRIMARY KEY (sid, k));
INSERT INTO items VALUES (1, 0, 0, 'ab', 0.50), (3, 2, 0, 'ab', 0.00), (5, 3, -1, 'B', 0.50), (4, 2, -1, 'a', 1.00), (8, 2, -2, 'b', 10.00), (6, 2, 0, 'B', 1.00), (-1, 2, 0, 'B', -1.50), (2, 2, 0, 'B', -1.50);
INSERT INTO stock VALUES (2, 1, 0, 'a', 2.25), (4, 1, 1, 'B', 0.5), (-1, 1, -1, 'ab', 1.0), (2, 3, -1, 'ab', 0.5);
INSERT INTO sites VALUES (3, 3, 1, 0.50, 2), (2, 2, 1, 2.25, 2), (1, 2, 1, 10.00, 0);
-- view v1
SELECT id, k, n, SUBSTRING(upper(s) FROM 1 FOR 1) AS c1 FROM items WHERE x > (-1);
-- view v2
SELECT r1.id, r1.f, r2.x, r1.x AS c1 FROM stock AS r1 LEFT JOIN items AS r2 ON r1.x = r2.x;
-- view v5
SELECT k, y, big FROM sites AS r1 WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE k = big);
-- view v6
SELECT k, sum(id) AS c1 FROM items GROUP BY k;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET k = 2 WHERE id = 2;
-- step
-- skip: v5
UPDATE items SET k = 2 WHERE id = 2;
INSERT INTO items VALUES (11, 2, 1, 'ab', 10.00);
-- step
-- skip: v1, v2, v5
INSERT INTO items VALUES (13, 1, -2, 'a', 2.25);
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (2, 3, -2, 'b', 2.25);
-- step
-- skip: v1, v5
DELETE FROM items WHERE x = -1;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (5, 3, -1, 'B', 0.50), (4, 2, -1, 'a', 1.00);
-- step
-- skip: v5
INSERT INTO items VALUES (10, 2, 0, 'a', 0.00);
-- step
DELETE FROM items WHERE id BETWEEN 1 AND 3;
-- step
-- skip: v1, v2
DELETE FROM stock WHERE id = 5;
UPDATE items SET k = k + -1 WHERE id = 13;
-- step
-- skip: v5
INSERT INTO items VALUES (3, 0, 0, 'B', 2.25);
-- step
-- skip: v1, v2, v6
DELETE FROM sites WHERE sid = 3 AND k = 3;
-- step
TRUNCATE items;
