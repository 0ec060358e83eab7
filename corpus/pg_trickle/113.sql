-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int, z int);
INSERT INTO items VALUES (2, 2, NULL), (2, 2, 3), (2, 3, NULL), (3, 3, 1), (3, 1, NULL), (2, 2, NULL);
INSERT INTO sites VALUES (1, 1, 1, 1), (2, 1, 1, 2), (1, NULL, NULL, 1), (2, 2, 2, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x FROM items i WHERE i.x > ALL (SELECT t.y FROM sites t WHERE t.z = 1);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
DELETE FROM items WHERE k = 2;
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
INSERT INTO sites VALUES (3, 1, NULL, 2), (1, 3, 2, NULL);
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
-- step
DELETE FROM sites WHERE y = 2;
INSERT INTO items VALUES (3, 2, 3), (2, 3, 2);
-- step
INSERT INTO sites VALUES (3, 1, 1, NULL), (3, 2, 3, 1), (3, 1, 1, NULL);
UPDATE sites SET y = 3 WHERE sid % 3 = 2;
INSERT INTO sites VALUES (1, NULL, NULL, NULL), (1, NULL, NULL, 1);
INSERT INTO items VALUES (2, NULL, 2), (3, 3, NULL);
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE sites SET z = 1 WHERE sid % 3 = 1;
INSERT INTO sites VALUES (2, NULL, 2, 1), (3, 3, 2, 1), (1, NULL, 2, 1);
