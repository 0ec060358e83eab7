-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: | several_tables |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (2, 2, 1, 2.25), (5, 1, -1, 1.00), (6, 2, 2, 0.00), (4, 2, -1, 0.00), (7, 1, 2, 2.25), (1, 3, NULL, 0.00);
INSERT INTO stock VALUES (4, 1, 1, NULL), (1, 1, 2, 2.25);
INSERT INTO sites VALUES (2, 2, -1, 'b'), (5, 3, -2, 'a'), (4, 2, 3, 'b'), (6, 1, 2, 'a');
INSERT INTO notes VALUES (4, 1), (2, -1);
-- view v1 AUTO
SELECT sid, EXISTS(SELECT 1 FROM sites AS r2 WHERE z < r1.sid) AS c1 FROM notes AS r1;
-- view v2 AUTO
SELECT id, k, n FROM items;
-- view v3 AUTO
SELECT id, x FROM items AS r1 WHERE NOT EXISTS(SELECT 1 FROM stock AS r2 WHERE f IS NULL AND id = r1.id AND x <> r1.x);
-- step
-- skip: v1
INSERT INTO items VALUES (8, 2, 0, -1.50);
-- step
-- skip: v1
INSERT INTO sites SELECT g % 1000000, g % 17, g % 21, 'a' FROM generate_series(1000, 1199) AS numbers(g);
INSERT INTO items VALUES (9, 0, -1, -1.50);
INSERT INTO sites VALUES (61, 2, 2, 'b'), (47, 2, 2, 'a'), (107, -1, 2, 'ab'), (40, NULL, 2, 'B');
-- step
-- skip: v1
INSERT INTO items VALUES (8, 2, 2, -1.50), (3, 2, 1, 10.00) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
INSERT INTO items VALUES (11, 1, 2, 2.25);
