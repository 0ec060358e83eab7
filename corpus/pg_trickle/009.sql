-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, 1), (2, 1, 3), (3, 1, NULL), (4, 3, 3), (5, 3, NULL);
INSERT INTO sites VALUES (1, 2, NULL), (2, 1, 1), (3, 1, 3), (4, 2, NULL);
-- view v1 IMMEDIATE
SELECT i.id, i.x, (SELECT sum(t.y) FROM sites t WHERE t.k = i.k) AS m FROM items i;
-- step
INSERT INTO sites VALUES (5, 3, NULL), (6, 3, 3), (7, 3, NULL);
-- step
INSERT INTO sites VALUES (8, 2, 3), (9, 2, 3);
UPDATE items SET k = 3 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (6, 1, 3), (7, 3, NULL);
-- step
INSERT INTO sites VALUES (10, 2, 1), (11, 3, 2), (12, 2, 1);
-- step
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
DELETE FROM items WHERE k = 1;
