-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 1, 1, NULL), (2, 2, 1, 'a'), (3, 1, NULL, 'a'), (4, NULL, 2, 'c');
INSERT INTO sites VALUES (1, 3, NULL), (2, 3, 3), (3, 2, 3);
-- view v1 IMMEDIATE
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > (SELECT min(y) FROM sites);
-- step
DELETE FROM items WHERE s IS NULL;
-- step
UPDATE items SET x = NULL WHERE x = 3;
-- step
INSERT INTO items VALUES (5, 1, NULL, 'c'), (6, NULL, 2, 'c');
-- step
INSERT INTO items VALUES (7, NULL, 2, 'b'), (8, 2, 1, NULL);
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM sites WHERE k = 1;
DELETE FROM sites WHERE sid % 3 = 2;
-- step
INSERT INTO items VALUES (9, 1, 3, 'a'), (10, 1, 1, 'b'), (11, 1, 3, 'a');
DELETE FROM sites WHERE k = 1;
