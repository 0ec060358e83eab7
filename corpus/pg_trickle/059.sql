-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: write_and_refresh
-- transitions: first_match last_match | first_match last_match |  | first_match several_tables | first_match several_tables | last_match
-- setup
CREATE TABLE stock (id int, k int, x int, f float8);
CREATE TABLE sites (sid int, k int, z int, city text);
INSERT INTO stock VALUES (1, 3, -1, -1.5), (5, 1, -1, 1.0), (1, 1, 1, 0.5), (1, 3, -1, -1.5);
INSERT INTO sites VALUES (3, -1, 3, 'a'), (3, 1, 3, 'b'), (1, 2, 2, 'a'), (1, 1, 2, 'a'), (3, -1, 3, 'a');
CREATE VIEW pv1 AS SELECT id, x, f, city FROM stock JOIN sites ON stock.k = sid;
-- view v1 AUTO
SELECT id, x, f, city FROM pv1;
-- step
DELETE FROM sites WHERE city = 'a';
-- step
INSERT INTO sites VALUES (3, -1, 3, 'a'), (1, 2, 2, 'a'), (1, 1, 2, 'a'), (3, -1, 3, 'a');
-- step
INSERT INTO sites SELECT g % 1000000, g % 17, g % 21, 'ab' FROM generate_series(1000, 1199) AS numbers(g);
-- step
INSERT INTO sites VALUES (1180, 0, 3, 'ab');
INSERT INTO stock VALUES (6, 1180, 2, -1.5);
UPDATE sites SET k = -1 WHERE sid = 1098;
-- step
INSERT INTO stock VALUES (8, 2, 2, 1.0);
INSERT INTO sites VALUES (2, 0, -1, 'b');
-- step
DELETE FROM stock WHERE id = 8;
