-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
INSERT INTO items VALUES (1, 3, 3), (2, 3, 1), (3, 3, 3), (4, 2, 3), (5, NULL, 3);
INSERT INTO sites VALUES (1, 1, 1, 3), (2, 2, 1, 1), (3, 3, NULL, 1);
-- view v1
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
DELETE FROM items WHERE x = 3;
UPDATE items SET k = NULL WHERE x = 3;
-- step
INSERT INTO items VALUES (6, 1, 1), (7, 3, 1);
INSERT INTO sites VALUES (4, 2, 2, NULL), (5, 3, 2, 2), (6, 2, 2, NULL);
-- step
DELETE FROM sites WHERE k = 2;
INSERT INTO items VALUES (8, 3, NULL), (9, NULL, 2);
-- step
UPDATE sites SET z = 1 WHERE y = 3;
-- step
INSERT INTO sites VALUES (7, 2, 3, 1), (8, 2, 1, NULL);
INSERT INTO sites VALUES (9, 2, 2, 3), (10, NULL, NULL, 2);
DELETE FROM items WHERE id % 3 = 1;
UPDATE sites SET y = 1 WHERE k = 3;
-- step
UPDATE sites SET z = 1 WHERE y = 1;
-- step
UPDATE items SET x = 3 WHERE k = 3;
UPDATE sites SET y = 1 WHERE k = 3;
-- step
DELETE FROM sites WHERE k = 3;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
INSERT INTO sites VALUES (11, 3, NULL, 2), (12, 1, 1, 2);
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (10, NULL, 2), (11, 2, NULL), (12, NULL, 2);
-- step
UPDATE items SET k = 1 WHERE x = 1;
UPDATE sites SET y = 1 WHERE y IS NULL;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
DELETE FROM items WHERE k = 1;
INSERT INTO sites VALUES (13, 3, NULL, NULL), (14, 2, 1, 2);
UPDATE items SET x = 1 WHERE x IS NULL;
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
UPDATE sites SET k = 3 WHERE k = 3;
UPDATE sites SET y = NULL WHERE sid % 3 = 1;
INSERT INTO sites VALUES (15, NULL, NULL, 1), (16, 2, NULL, 3);
-- step
INSERT INTO items VALUES (13, 3, 3), (14, 2, 2), (15, 3, 3);
-- step
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM sites WHERE z = 2;
-- step
INSERT INTO sites VALUES (17, 1, 1, 3), (18, 3, 2, 2);
INSERT INTO items VALUES (16, 3, NULL), (17, 1, NULL);
-- step
DELETE FROM sites WHERE sid % 3 = 0;
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
INSERT INTO sites VALUES (19, NULL, NULL, NULL), (20, 3, 1, NULL), (21, NULL, NULL, NULL);
-- step
INSERT INTO sites VALUES (22, 3, 1, 2), (23, NULL, 3, 1), (24, 3, 1, 2);
UPDATE sites SET y = NULL WHERE k = 1;
UPDATE items SET x = 2 WHERE x = 3;
DELETE FROM items WHERE x IS NULL;
