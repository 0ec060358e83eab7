-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int, z int);
INSERT INTO items VALUES (1, 2, 1), (1, NULL, 2), (2, NULL, 1);
INSERT INTO sites VALUES (3, 3, 3, 3), (2, NULL, 1, NULL), (3, 3, 3, 3), (1, NULL, NULL, NULL), (2, 3, 1, 1), (2, 3, 3, 3);
-- view v1
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
INSERT INTO items VALUES (2, 1, 2), (1, 3, 3);
UPDATE items SET x = 2 WHERE k = 2;
UPDATE items SET x = 1 WHERE id % 3 = 1;
INSERT INTO sites VALUES (2, 3, NULL, 3), (3, 2, 2, 1), (2, 3, NULL, 3);
-- step
UPDATE items SET x = NULL WHERE x IS NULL;
-- step
UPDATE items SET k = 2 WHERE k = 1;
UPDATE sites SET y = 2 WHERE z = 3;
-- step
UPDATE items SET x = 1 WHERE x = 1;
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE x = 3;
UPDATE sites SET y = NULL WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 3, 1), (1, 2, 1);
-- step
UPDATE sites SET z = 1 WHERE y = 2;
INSERT INTO sites VALUES (2, 1, 3, NULL), (1, NULL, 2, 1);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
INSERT INTO items VALUES (3, 3, 2), (2, 1, NULL);
-- step
INSERT INTO sites VALUES (1, 1, NULL, 3), (3, 1, 2, NULL);
INSERT INTO items VALUES (3, NULL, NULL), (2, NULL, 2);
-- step
UPDATE sites SET y = NULL WHERE y IS NULL;
INSERT INTO sites VALUES (1, 2, 2, 2), (3, 2, 1, 1);
-- step
UPDATE sites SET k = 1 WHERE z = 3;
UPDATE items SET k = 3 WHERE x = 1;
-- step
INSERT INTO items VALUES (2, 2, 3), (3, 2, 1);
-- step
DELETE FROM sites WHERE z = 1;
UPDATE sites SET k = 1 WHERE z = 3;
-- step
INSERT INTO sites VALUES (3, 3, NULL, 3), (1, 3, 1, NULL);
UPDATE items SET k = 3 WHERE k = 1;
-- step
UPDATE sites SET k = NULL WHERE z = 3;
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE sites SET z = 1 WHERE z = 2;
-- step
UPDATE sites SET k = NULL WHERE y = 3;
-- step
UPDATE sites SET k = NULL WHERE y = 3;
INSERT INTO sites VALUES (1, 1, 2, 2), (3, 3, 2, NULL);
INSERT INTO items VALUES (2, 3, 1), (3, 2, 3);
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO sites VALUES (2, NULL, 2, NULL), (3, 2, 1, 3), (3, NULL, 2, NULL);
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
UPDATE sites SET y = 3 WHERE z = 2;
