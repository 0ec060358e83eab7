-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int, z int);
INSERT INTO items VALUES (2, 3, 3), (2, 3, 3), (3, 2, 2), (1, 2, NULL), (3, 3, 1), (3, 3, 3);
INSERT INTO sites VALUES (2, 2, 3, NULL), (3, NULL, 1, NULL), (2, 1, 3, 1);
-- view v1
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
INSERT INTO sites VALUES (1, 2, 1, 1), (1, NULL, 3, 1), (3, 2, 1, 1);
DELETE FROM sites WHERE sid % 3 = 0;
DELETE FROM items WHERE x = 3;
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
INSERT INTO sites VALUES (2, 2, NULL, 1), (2, 2, NULL, 3), (1, 2, NULL, 1);
INSERT INTO items VALUES (1, 3, 2), (1, 2, 1);
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET x = 1 WHERE id % 3 = 0;
UPDATE items SET x = NULL WHERE k = 3;
INSERT INTO sites VALUES (3, 3, 2, 2), (1, 2, 1, NULL);
-- step
UPDATE items SET x = 1 WHERE k = 3;
DELETE FROM sites WHERE y = 1;
UPDATE sites SET k = 1 WHERE z = 1;
UPDATE sites SET z = 1 WHERE k = 1;
-- step
DELETE FROM sites WHERE z IS NULL;
UPDATE sites SET y = 3 WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE sites SET y = 2 WHERE y = 3;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
INSERT INTO sites VALUES (1, 2, 2, NULL), (1, 1, 1, 1);
UPDATE items SET k = 2 WHERE id % 3 = 0;
UPDATE sites SET y = NULL WHERE z = 2;
-- step
INSERT INTO items VALUES (2, NULL, 3), (1, NULL, 1);
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, 1, 1), (1, 2, 3);
-- step
DELETE FROM sites WHERE sid % 3 = 0;
INSERT INTO sites VALUES (3, 1, 3, 2), (3, 2, 3, 2);
UPDATE sites SET k = NULL WHERE z = 2;
DELETE FROM sites WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (2, 3, 1, NULL), (2, 1, 2, 1), (2, 3, 1, NULL);
-- step
INSERT INTO items VALUES (3, 1, 1), (1, 2, NULL), (3, 1, 1);
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO sites VALUES (3, NULL, NULL, 1), (3, 2, NULL, 3);
UPDATE items SET x = 3 WHERE k = 1;
UPDATE items SET k = 3 WHERE k = 3;
-- step
INSERT INTO sites VALUES (1, 1, 2, 1), (3, 1, 3, NULL);
-- step
INSERT INTO items VALUES (2, NULL, NULL), (1, 3, 1), (1, NULL, NULL);
INSERT INTO items VALUES (2, NULL, 2), (1, 1, NULL);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO sites VALUES (2, 2, NULL, 3), (1, NULL, 2, NULL);
UPDATE items SET k = 2 WHERE id % 3 = 0;
INSERT INTO sites VALUES (1, NULL, 3, 1), (3, 3, 2, 2);
INSERT INTO sites VALUES (3, 2, NULL, 3), (2, 3, 3, 2);
-- step
UPDATE items SET x = 1 WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
UPDATE items SET k = 2 WHERE k = 3;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE sites SET k = 1 WHERE k = 1;
-- step
DELETE FROM sites WHERE k = 2;
-- step
INSERT INTO items VALUES (2, 2, 3), (1, 3, 2);
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET k = 1 WHERE id % 3 = 0;
UPDATE items SET k = 1 WHERE id % 3 = 2;
