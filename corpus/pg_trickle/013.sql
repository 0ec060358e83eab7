-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int NOT NULL CHECK (x <> -7), s text);
INSERT INTO items VALUES (3, 2, 4, 'b'), (2, 1, 3, 'b'), (5, 3, 6, 'a');
INSERT INTO stock VALUES (1, 3, 0, 'ab'), (2, 1, 1, 'ab'), (3, 3, 1, 'ab'), (-1, 2, 3, 'ab');
-- view v1 AUTO
SELECT id, k, s, 2 AS c1 FROM (SELECT id, k, s FROM stock WHERE id <= 3) AS r1;
-- view v2 AUTO
SELECT id, x, s FROM (SELECT id, x, s FROM items) AS r2 WHERE id < x;
-- step
UPDATE stock SET s = 'B' WHERE x = 1;
DELETE FROM stock WHERE x = 0;
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v1
INSERT INTO items SELECT g % 1000000, g % 17, g % 21, 'B' FROM generate_series(1000, 1199) AS numbers(g);
INSERT INTO items VALUES (150, 1, 151, 'B');
-- step
DELETE FROM items WHERE x = 7;
UPDATE stock SET k = -1 WHERE id = 2;
INSERT INTO items VALUES (66, 0, 67, 'ab');
DELETE FROM stock WHERE id = 3;
