-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int, z int);
INSERT INTO items VALUES (3, 2, 1), (2, NULL, 3), (3, 2, 3), (2, 1, 2), (1, 2, 1);
INSERT INTO sites VALUES (2, 3, NULL, 1), (2, 3, 1, 3), (2, 2, 3, 3);
-- view v1 DIFFERENTIAL
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
INSERT INTO items VALUES (3, 2, NULL), (1, 2, 1), (1, 2, NULL);
UPDATE items SET x = 2 WHERE k = 1;
UPDATE items SET x = 2 WHERE x IS NULL;
INSERT INTO sites VALUES (2, NULL, 1, 2), (3, 1, 1, 3);
-- step
DELETE FROM sites WHERE sid % 3 = 2;
UPDATE sites SET k = 2 WHERE z = 1;
-- step
UPDATE items SET k = 3 WHERE x = 3;
-- step
DELETE FROM sites WHERE y = 1;
INSERT INTO items VALUES (1, 2, 2), (1, 2, 2);
-- step
INSERT INTO sites VALUES (2, 3, 2, NULL), (2, 2, NULL, 3);
-- step
UPDATE items SET x = 2 WHERE k = 1;
UPDATE sites SET y = 3 WHERE sid % 3 = 1;
