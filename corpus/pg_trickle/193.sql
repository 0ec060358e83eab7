-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, NULL, 2, 'a'), (2, 2, 3, 'c'), (1, 2, 3, 'b'), (1, 3, 2, NULL);
INSERT INTO sites VALUES (3, NULL, NULL), (3, 3, 1), (3, 3, 1), (3, NULL, 3), (1, 1, 1);
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > (SELECT min(y) FROM sites);
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
DELETE FROM sites WHERE sid % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE s = 'c';
UPDATE sites SET k = 3 WHERE y = 3;
INSERT INTO sites VALUES (2, 2, 1), (2, 3, 2), (3, 2, 1);
UPDATE sites SET y = 1 WHERE y = 2;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
-- step
INSERT INTO items VALUES (3, 3, 2, NULL), (1, 2, 3, 'b'), (3, 3, 2, NULL);
INSERT INTO sites VALUES (2, NULL, 3), (3, 2, 3);
UPDATE items SET x = 2 WHERE x = 2;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (3, 2, 1, 'b'), (1, 2, NULL, 'b'), (3, 2, 1, 'b');
-- step
DELETE FROM items WHERE s = 'a';
UPDATE items SET x = 1 WHERE id % 3 = 2;
