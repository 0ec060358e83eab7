-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int UNIQUE, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int UNIQUE);
INSERT INTO items VALUES (1, 0, 1, 'b', 10.00), (2, 1, 2, 'B', 2.25), (4, 2, 2, 'a', -1.50), (6, 0, 2, 'ab', 0.00), (3, 0, 2, 'ab', 0.00), (-1, 1, 2, 'B', 10.00), (8, 0, 2, 'B', 0.50);
INSERT INTO stock VALUES (4, 0, 2, 'B'), (1, 2, 3, 'B');
INSERT INTO sites VALUES (2, 1, 1), (5, 1, 2);
INSERT INTO notes VALUES (3, 6, 3);
-- view v1
SELECT r1.x, sum(r1.k) AS c1 FROM items AS r1 GROUP BY r1.x;
-- view v2
SELECT DISTINCT sites.z FROM sites WHERE EXISTS(SELECT 1 FROM items WHERE items.x = sites.z);
-- view v3
SELECT r1.id, r1.k, r1.x, n, r2.s, r2.x AS c1, r3.s AS c2 FROM items AS r1 LEFT JOIN (stock AS r2 RIGHT JOIN stock AS r3 ON r2.s = r3.s) ON r1.x = r2.x;
-- view v5
SELECT nid, u FROM notes AS r1, items AS r2 WHERE sid = id;
-- view v6
SELECT k, sum(id) AS c1 FROM items GROUP BY k;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (2, 1, 4, 'B');
-- step
-- skip: v2, v5
INSERT INTO items VALUES (10, 1, 4, 'a', 2.25);
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (0, 2, 1, 'b', 10.00);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET k = 2 WHERE id = 2;
-- step
-- skip: v1, v2, v5
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v6
INSERT INTO stock VALUES (6, 2, 6, 'B'), (7, 3, 7, 'B'), (3, -1, 0, 'B');
