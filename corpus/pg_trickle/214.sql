-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, 1), (2, NULL, NULL), (3, 3, 2), (4, 2, 2);
INSERT INTO sites VALUES (1, 1, 2), (2, 1, 2), (3, 2, NULL), (4, 2, 1), (5, 3, 3);
-- view v1 IMMEDIATE
SELECT i.id, i.x FROM items i WHERE i.k NOT IN (SELECT t.y FROM sites t WHERE t.y > 1);
-- step
UPDATE sites SET k = 2 WHERE y = 3;
-- step
INSERT INTO items VALUES (5, NULL, 2), (6, 2, 1);
-- step
UPDATE sites SET k = 2 WHERE k = 2;
UPDATE items SET k = 2 WHERE x = 3;
DELETE FROM items WHERE id % 3 = 1;
UPDATE sites SET y = NULL WHERE sid % 3 = 2;
-- step
INSERT INTO items VALUES (7, 1, 2), (8, 1, NULL);
-- step
INSERT INTO sites VALUES (6, 1, 3), (7, 2, 2);
-- step
UPDATE items SET x = 3 WHERE k = 3;
INSERT INTO sites VALUES (8, NULL, NULL), (9, 2, 2);
