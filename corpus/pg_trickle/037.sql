-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, 2, 3), (3, NULL, 3), (1, 2, 3), (2, NULL, 1);
INSERT INTO sites VALUES (1, 3), (3, NULL), (2, 2);
-- view v1 DIFFERENTIAL
SELECT i.x, count(*) AS c, max(i.k) AS m FROM items i WHERE EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k) GROUP BY i.x;
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET k = 2 WHERE x = 1;
INSERT INTO sites VALUES (1, NULL), (1, NULL), (3, NULL);
UPDATE items SET k = 2 WHERE x = 3;
DELETE FROM sites WHERE k = 2;
-- step
DELETE FROM items WHERE k = 1;
INSERT INTO sites VALUES (3, 2), (3, 2);
INSERT INTO sites VALUES (3, 1), (3, 2);
INSERT INTO items VALUES (3, NULL, 1), (1, NULL, 2);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET k = 3 WHERE x = 3;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
UPDATE sites SET k = 2 WHERE sid % 3 = 0;
UPDATE items SET x = 2 WHERE x IS NULL;
UPDATE items SET k = NULL WHERE x = 1;
-- step
UPDATE items SET x = 3 WHERE k = 1;
UPDATE items SET k = 3 WHERE x = 2;
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
-- step
DELETE FROM sites WHERE k = 3;
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 1;
UPDATE sites SET k = NULL WHERE k = 2;
DELETE FROM sites WHERE sid % 3 = 0;
UPDATE items SET k = 1 WHERE x = 1;
-- step
UPDATE sites SET k = 3 WHERE k = 2;
INSERT INTO items VALUES (3, 1, 1), (2, NULL, 2);
INSERT INTO sites VALUES (2, 2), (1, NULL);
INSERT INTO items VALUES (2, 1, NULL), (1, NULL, 1);
-- step
INSERT INTO sites VALUES (3, 2), (2, 2);
INSERT INTO items VALUES (3, NULL, 1), (3, 2, 3);
