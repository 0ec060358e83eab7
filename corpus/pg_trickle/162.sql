-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3, NULL), (2, 3, 1), (3, 2, 3);
INSERT INTO sites VALUES (1, 2, 2), (2, 3, NULL), (3, 1, 2), (4, 2, 3), (5, 3, NULL), (6, 2, 2);
-- view v1 DIFFERENTIAL
SELECT i.x, t.y FROM items i JOIN sites t ON t.k = i.k AND i.x <= t.y;
-- step
UPDATE items SET k = 3 WHERE x = 1;
UPDATE sites SET k = 2 WHERE y = 1;
UPDATE sites SET y = 2 WHERE y = 1;
INSERT INTO sites VALUES (7, 3, 3), (8, 2, 2);
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO items VALUES (4, 3, 1), (5, NULL, 1);
-- step
UPDATE sites SET y = 1 WHERE y = 1;
DELETE FROM items WHERE id % 3 = 1;
UPDATE sites SET k = 2 WHERE y = 2;
INSERT INTO sites VALUES (9, NULL, NULL), (10, NULL, NULL), (11, NULL, NULL);
-- step
INSERT INTO sites VALUES (12, 3, 3), (13, 1, 1);
INSERT INTO sites VALUES (14, 2, NULL), (15, 2, NULL), (16, 2, NULL);
UPDATE items SET x = 2 WHERE id % 3 = 2;
INSERT INTO items VALUES (6, 2, 3), (7, 1, 1);
-- step
INSERT INTO sites VALUES (17, NULL, 2), (18, NULL, 2), (19, NULL, 2);
