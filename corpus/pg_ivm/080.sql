-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match |  |  |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, d date);
CREATE TABLE sites (sid int PRIMARY KEY, y int, z int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, w int);
INSERT INTO items VALUES (1, 2, 'ab', '1995-03-01'), (4, 2, 'B', '1995-01-31'), (6, 3, 'B', '1996-03-01'), (5, 0, 'b', '1995-01-31'), (2, 2, 'B', '1995-01-31'), (-1, 2, 'ab', '1996-02-28');
INSERT INTO sites VALUES (2, -1, -1, 'b'), (3, 3, 0, 'a'), (1, 0, -1, 'ab');
INSERT INTO notes VALUES (3, -1), (1, 1), (5, 3);
-- view v1
SELECT s, CAST(x AS text) AS c1 FROM items AS r1 WHERE d <> DATE '1996-02-29' AND x > 1;
-- view v2
SELECT * FROM items WHERE d <> DATE '1996-02-29';
-- view v3
SELECT x, count(d) AS c1, min(coalesce(d, DATE '1996-02-29')) AS c2 FROM items GROUP BY x;
-- view v4
SELECT s, min(s) AS c1, id FROM items AS r1 GROUP BY s, id;
-- step
-- skip: v1, v3, v4
UPDATE items SET d = '1996-03-01' WHERE id = -1;
-- step
-- skip: v1, v2, v3
INSERT INTO notes SELECT g % 1000000, g % 17 FROM generate_series(1000, 1199) AS numbers(g);
-- step
-- skip: v4
UPDATE items SET x = 1 WHERE id = 6;
-- step
-- skip: v1
INSERT INTO items VALUES (8, 0, 'b', '1995-01-31');
-- step
INSERT INTO items VALUES (3, 2, 'a', '1996-02-28');
-- step
INSERT INTO items VALUES (7, 3, 'B', '1995-03-01');
-- step
DELETE FROM items WHERE d = '1996-02-28';
-- step
INSERT INTO items VALUES (3, -1, 'B', '1995-01-31');
