-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, 3, 'a'), (2, 2, 3, NULL), (3, NULL, 3, 'a'), (4, 3, NULL, 'c'), (5, NULL, NULL, 'a');
INSERT INTO sites VALUES (1, 3, 2), (2, 1, NULL), (3, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT i.x, sum(t.y) AS s, count(*) AS c FROM items i FULL JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
UPDATE items SET k = 1 WHERE s = 'c';
-- step
INSERT INTO sites VALUES (4, 3, NULL), (5, 2, 3), (6, 3, NULL);
UPDATE items SET x = 1 WHERE s = 'c';
DELETE FROM items WHERE s = 'a';
UPDATE sites SET y = 3 WHERE sid % 3 = 1;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
INSERT INTO sites VALUES (7, NULL, NULL), (8, NULL, 1);
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
