-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  | first_match |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE TABLE sites (sid int, k int, z int, big bigint, PRIMARY KEY (sid, k));
INSERT INTO items VALUES (4, 2, 1, 1.00), (1, 1, 1, 2.25), (2, 1, 1, 0.50), (5, 1, 3, 0.50), (3, 1, 2, 0.50);
INSERT INTO sites VALUES (4, 3, 2, 1), (1, -1, -1, 1), (5, 2, 3, 1);
-- view v1 AUTO
WITH w1 AS (SELECT sum(items.n) AS c1 FROM items LEFT JOIN sites ON items.x = sites.big AND ((items.k < sites.z) = FALSE)) SELECT w1.c1 FROM w1;
-- step
UPDATE sites SET z = 0 WHERE sid = 4 AND k = 3;
-- step
INSERT INTO items SELECT g % 1000000, g % 17, g % 21, 2.25 FROM generate_series(1000, 1199) AS numbers(g);
-- step
INSERT INTO sites VALUES (1, 4, 0, 15);
DELETE FROM items WHERE id = 1180;
-- step
BEGIN;
UPDATE items SET n = 2.25 WHERE id BETWEEN 1 AND 1096;
INSERT INTO items VALUES (107, 2, 2, 10.00);
-- step
DELETE FROM items WHERE id = 1184;
ROLLBACK;
