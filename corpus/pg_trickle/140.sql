-- engine: pg_trickle
-- origin: grown
-- transitions: | several_tables | first_match last_match | last_match | first_match | key_changed several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 2, 'B'), (1, 2, 'b'), (6, 2, 'B'), (7, 2, 'B'), (4, -1, 'B');
INSERT INTO stock VALUES (4, 2), (3, 2), (5, 2), (6, 2), (7, 3);
INSERT INTO sites VALUES (1, 3, 2), (3, 1, 3), (1, 2, 3), (3, 1, 3);
-- view v3 DIFFERENTIAL
SELECT avg(DISTINCT y) FILTER(WHERE sid > 0) AS c1 FROM sites AS r1;
-- step
DELETE FROM sites WHERE sid = 1;
-- step
INSERT INTO stock VALUES (2, 2);
DELETE FROM stock WHERE id = 5;
INSERT INTO sites VALUES (0, 0, 1);
-- step
-- skip: v3
DELETE FROM items WHERE id = 6;
INSERT INTO items VALUES (6, 2, 'B');
UPDATE items SET k = k + 1;
INSERT INTO items VALUES (3, 2, 'B'), (5, -1, 'a') ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
-- skip: v3
DELETE FROM stock WHERE id = 7;
-- refresh
-- step
-- skip: v3
UPDATE stock SET k = 0 WHERE id = 2;
-- step
INSERT INTO sites VALUES (1, 0, 2);
UPDATE items SET id = 9 WHERE id = 6;
