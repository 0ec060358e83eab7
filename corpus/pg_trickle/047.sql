-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, NULL), (2, 2, NULL), (3, 3, 2), (4, 1, 3), (5, 3, NULL);
INSERT INTO sites VALUES (1, 2, NULL), (2, 3, NULL), (3, 1, 2), (4, NULL, 2);
-- view v1 IMMEDIATE
SELECT i.id, i.x, (SELECT sum(t.y) FROM sites t WHERE t.k = i.k) AS m FROM items i;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
INSERT INTO sites VALUES (5, 1, 3), (6, 1, 1);
-- step
DELETE FROM sites WHERE y = 1;
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
INSERT INTO sites VALUES (7, 3, 2), (8, 1, 1), (9, 3, 2);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (6, 3, 1), (7, 3, 1), (8, 3, 1);
-- step
INSERT INTO sites VALUES (10, NULL, 2), (11, 1, 3);
INSERT INTO items VALUES (9, 3, 2), (10, 3, 1);
INSERT INTO sites VALUES (12, 3, 2), (13, 1, 1);
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE y = 1;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
INSERT INTO items VALUES (11, 3, 3), (12, 3, 2), (13, 3, 3);
UPDATE sites SET k = NULL WHERE k = 1;
INSERT INTO items VALUES (14, 3, 1), (15, 1, 3);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (16, 1, NULL), (17, 2, 3);
-- step
INSERT INTO items VALUES (18, 3, 1), (19, 1, NULL);
