-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
INSERT INTO items VALUES (1, 2, NULL), (2, 1, 3), (3, 2, 2);
INSERT INTO sites VALUES (1, 3, 3, 3), (2, 2, NULL, 1), (3, 1, 3, NULL), (4, 1, NULL, NULL), (5, 3, 3, 3);
-- view v1
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE items SET x = 2 WHERE k = 2;
-- step
UPDATE items SET x = 1 WHERE x = 3;
INSERT INTO sites VALUES (6, 2, 2, NULL), (7, 3, 3, NULL);
-- step
INSERT INTO items VALUES (4, NULL, 1), (5, 1, 1);
-- step
UPDATE sites SET k = NULL WHERE y = 1;
INSERT INTO sites VALUES (8, NULL, 2, 3), (9, 2, 1, NULL);
INSERT INTO items VALUES (6, 1, 2), (7, 3, 1);
INSERT INTO sites VALUES (10, 3, 1, 1), (11, 2, 3, 2);
-- step
INSERT INTO sites VALUES (12, 1, 1, NULL), (13, 1, 3, 2), (14, 1, 1, NULL);
-- step
INSERT INTO items VALUES (8, 2, NULL), (9, 2, 2);
UPDATE items SET x = NULL WHERE id % 3 = 0;
INSERT INTO sites VALUES (15, NULL, 1, 3), (16, 1, 2, 3);
DELETE FROM sites WHERE z = 1;
-- step
INSERT INTO items VALUES (10, 2, 1), (11, 2, 2);
-- step
INSERT INTO sites VALUES (17, 3, 1, 2), (18, NULL, 2, NULL), (19, 3, 1, 2);
-- step
INSERT INTO items VALUES (12, 3, 2), (13, 3, 3);
INSERT INTO items VALUES (14, 1, 1), (15, NULL, NULL);
-- step
UPDATE items SET x = 2 WHERE k = 1;
-- step
UPDATE items SET x = 1 WHERE k = 1;
UPDATE sites SET z = 2 WHERE z = 3;
