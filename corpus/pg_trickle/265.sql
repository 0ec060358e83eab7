-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, 2, 2), (3, 2, 1), (1, 2, 3), (2, NULL, 2);
INSERT INTO sites VALUES (2, NULL), (3, 2), (1, NULL);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x FROM items i WHERE i.x = 1 OR EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
UPDATE items SET x = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 3, 3), (2, 2, 3);
INSERT INTO sites VALUES (2, NULL), (1, 1);
-- step
UPDATE items SET k = 2 WHERE x = 2;
UPDATE items SET k = 2 WHERE k = 3;
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (2, 1), (2, 1);
INSERT INTO sites VALUES (3, NULL), (1, 1), (3, NULL);
-- step
INSERT INTO items VALUES (3, 1, 3), (1, 1, 3);
-- step
INSERT INTO items VALUES (1, 3, 3), (1, 2, 1);
