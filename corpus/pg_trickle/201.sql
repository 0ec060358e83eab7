-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, NULL), (2, 2, NULL), (3, 2, 1), (4, 3, 3);
INSERT INTO sites VALUES (1, 1, 3), (2, 2, 3), (3, 2, 2), (4, 1, 3);
-- view v1 IMMEDIATE
SELECT i.id, i.k, i.x FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k AND t.y = i.x);
-- step
INSERT INTO sites VALUES (5, 2, 1), (6, 2, 1), (7, 2, 1);
UPDATE items SET x = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (5, NULL, 3), (6, 1, 3), (7, NULL, 3);
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO sites VALUES (8, 1, 2), (9, 1, 2);
-- step
INSERT INTO items VALUES (8, 2, 2), (9, 2, 3);
INSERT INTO items VALUES (10, 3, 3), (11, 2, NULL);
-- step
INSERT INTO sites VALUES (10, 3, NULL), (11, 1, 1), (12, 3, NULL);
-- step
DELETE FROM sites WHERE sid % 3 = 2;
