-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 2, NULL, NULL), (1, 1, 1, 'c'), (3, NULL, 2, 'c'), (1, 1, NULL, 'c');
INSERT INTO sites VALUES (1, 1, 1), (3, 1, 1), (2, NULL, 1), (1, 3, 1);
-- view v1 IMMEDIATE
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > (SELECT min(y) FROM sites);
-- step
UPDATE items SET x = 1 WHERE s IS NULL;
-- step
DELETE FROM items WHERE s = 'c';
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
-- step
INSERT INTO sites VALUES (2, 3, 1), (3, 2, 3);
-- step
INSERT INTO items VALUES (1, 1, 3, 'c'), (2, 3, NULL, 'a');
-- step
INSERT INTO sites VALUES (2, 1, 3), (3, NULL, 1), (3, 1, 3);
