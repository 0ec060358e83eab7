-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, NULL, 'a'), (2, 1, NULL, 'a'), (3, 3, 1, 'a'), (4, 2, NULL, 'b'), (5, 2, NULL, 'a');
INSERT INTO sites VALUES (1, NULL, NULL), (2, NULL, NULL), (3, 1, 2);
-- view v1 DIFFERENTIAL
SELECT k, sum(x) AS s FROM items GROUP BY k HAVING sum(x) > (SELECT min(y) FROM sites);
-- step
INSERT INTO items VALUES (6, 1, 2, 'a'), (7, 2, 3, 'b'), (8, 1, 2, 'a');
INSERT INTO sites VALUES (4, 2, NULL), (5, NULL, 1), (6, 2, NULL);
INSERT INTO sites VALUES (7, 1, NULL), (8, 1, NULL);
UPDATE sites SET k = 2 WHERE k IS NULL;
-- step
UPDATE sites SET y = 2 WHERE y IS NULL;
-- step
UPDATE sites SET y = 3 WHERE k = 2;
DELETE FROM sites WHERE k = 3;
-- step
DELETE FROM items WHERE s = 'c';
INSERT INTO sites VALUES (9, 2, NULL), (10, NULL, NULL);
-- step
UPDATE items SET k = NULL WHERE k = 2;
UPDATE sites SET k = 2 WHERE k = 2;
-- step
DELETE FROM sites WHERE y IS NULL;
