-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, 1), (2, 2, 2), (3, 1, NULL), (4, 3, 1);
INSERT INTO sites VALUES (1, 2, 2), (2, 3, 3), (3, NULL, 3), (4, 3, NULL), (5, 2, NULL);
-- view v1 IMMEDIATE
SELECT i.x, t.y FROM items i LEFT JOIN sites t ON i.k = t.k AND t.y > 1;
-- step
DELETE FROM sites WHERE y = 2;
-- step
UPDATE sites SET y = 1 WHERE y = 3;
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
UPDATE sites SET k = 3 WHERE k = 1;
-- step
UPDATE sites SET k = 1 WHERE y = 1;
INSERT INTO items VALUES (5, 2, 1), (6, 2, 3);
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE k = 1;
UPDATE sites SET k = 1 WHERE k = 1;
UPDATE sites SET y = NULL WHERE y = 2;
INSERT INTO sites VALUES (6, 2, 2), (7, 2, 2);
-- step
INSERT INTO items VALUES (7, 1, 3), (8, 2, 1);
-- step
UPDATE items SET x = 3 WHERE x = 2;
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
INSERT INTO sites VALUES (8, 3, NULL), (9, 3, 3);
-- step
INSERT INTO items VALUES (9, 2, 2), (10, 2, 1);
INSERT INTO sites VALUES (10, 3, 2), (11, 2, 3), (12, 3, 2);
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
UPDATE sites SET k = NULL WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (13, 1, 1), (14, 2, 2);
