-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, NULL, 1), (2, 3, 1), (3, 1, 2), (4, 2, 3), (5, NULL, 1);
INSERT INTO sites VALUES (1, NULL, 2), (2, 1, 2), (3, 2, 1);
-- view v1 DIFFERENTIAL
SELECT i.k AS ik, t.k AS tk, i.x, t.y FROM items i FULL JOIN sites t ON i.k = t.k;
-- step
INSERT INTO sites VALUES (4, 2, 1), (5, 1, NULL);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
INSERT INTO sites VALUES (8, 3, NULL), (9, 2, 3);
INSERT INTO sites VALUES (10, 2, 3), (11, 2, NULL);
UPDATE items SET x = 1 WHERE id % 3 = 1;
INSERT INTO items VALUES (6, NULL, 2), (7, 2, 3);
-- step
INSERT INTO sites VALUES (12, 2, 1), (13, 3, NULL);
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
INSERT INTO sites VALUES (14, NULL, NULL), (15, 1, 3), (16, NULL, NULL);
UPDATE items SET x = NULL WHERE x = 3;
-- step
UPDATE items SET k = 2 WHERE x = 2;
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE x = 1;
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO sites VALUES (17, 1, 2), (18, 1, 3);
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE sites SET k = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE x = 1;
UPDATE sites SET k = 2 WHERE k = 3;
-- step
UPDATE sites SET y = 3 WHERE k = 2;
INSERT INTO items VALUES (8, 2, 2), (9, 3, 1);
-- step
DELETE FROM sites WHERE k = 3;
DELETE FROM items WHERE x = 3;
DELETE FROM sites WHERE k = 1;
DELETE FROM sites WHERE y IS NULL;
