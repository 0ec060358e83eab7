-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
INSERT INTO items VALUES (1, 2, 1), (2, NULL, NULL), (3, 1, 1), (4, 2, NULL), (5, 1, 2);
INSERT INTO sites VALUES (1, 2, 1, 3), (2, NULL, 3, 1), (3, 1, 3, 3), (4, 1, 1, 3), (5, 1, NULL, 2);
-- view v1
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
INSERT INTO sites VALUES (6, 2, 3, NULL), (7, NULL, 2, NULL), (8, 2, 3, NULL);
INSERT INTO sites VALUES (9, NULL, 2, 2), (10, 2, 1, 1), (11, NULL, 2, 2);
UPDATE items SET x = 2 WHERE id % 3 = 1;
UPDATE sites SET k = NULL WHERE k = 3;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
INSERT INTO sites VALUES (12, 1, 3, 1), (13, 1, 1, NULL);
-- step
UPDATE sites SET z = 1 WHERE y = 3;
UPDATE sites SET y = 3 WHERE sid % 3 = 2;
-- step
DELETE FROM sites WHERE z IS NULL;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
INSERT INTO items VALUES (6, 2, 1), (7, 3, NULL), (8, 2, 1);
INSERT INTO items VALUES (9, 2, 2), (10, 3, 2);
DELETE FROM sites WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (11, 3, 3), (12, 1, NULL);
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO sites VALUES (14, NULL, 2, NULL), (15, 1, 2, 2);
-- step
INSERT INTO items VALUES (13, 2, 2), (14, 2, 3), (15, 2, 2);
-- step
INSERT INTO sites VALUES (16, 2, NULL, 3), (17, 3, NULL, NULL);
-- step
UPDATE sites SET z = NULL WHERE z = 3;
UPDATE items SET x = 1 WHERE id % 3 = 0;
