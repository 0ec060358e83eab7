-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int, z int);
INSERT INTO items VALUES (2, NULL, 3), (3, NULL, 2), (2, 3, NULL);
INSERT INTO sites VALUES (2, 1, 3, NULL), (3, 3, 3, 3), (2, NULL, 3, NULL);
-- view v1 IMMEDIATE
SELECT i.x, t.z, min(t.y) AS lo, max(t.y) AS hi, avg(t.y) AS a FROM items i JOIN sites t ON i.k = t.k GROUP BY i.x, t.z;
-- step
INSERT INTO sites VALUES (2, 1, NULL, 2), (3, 3, 1, 2);
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM sites WHERE sid % 3 = 0;
INSERT INTO sites VALUES (3, 3, 2, 3), (1, 2, 1, 1);
-- step
INSERT INTO items VALUES (2, 3, 3), (2, 2, NULL), (3, 3, 3);
INSERT INTO items VALUES (2, 1, 1), (3, 3, 2), (3, 1, 1);
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
INSERT INTO items VALUES (3, 3, 3), (1, NULL, 3), (2, 3, 3);
-- step
UPDATE sites SET k = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (2, NULL, 2), (3, 2, 2);
-- step
UPDATE sites SET z = 1 WHERE k = 1;
INSERT INTO sites VALUES (2, 1, 2, 2), (2, 1, 3, 3), (2, 1, 2, 2);
-- step
DELETE FROM items WHERE k = 2;
