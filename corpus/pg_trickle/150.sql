-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, 3, 3), (1, NULL, 3), (2, 3, NULL), (2, 2, 1);
INSERT INTO sites VALUES (1, 1), (1, 2), (1, 2), (1, NULL), (2, NULL), (1, 1);
-- view v1 IMMEDIATE
SELECT i.id, i.x FROM items i WHERE i.x = 1 OR EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k);
-- step
UPDATE items SET x = 2 WHERE x = 1;
-- step
INSERT INTO items VALUES (3, NULL, 2), (2, NULL, 1), (1, NULL, 2);
-- step
UPDATE sites SET k = 3 WHERE k = 1;
-- step
INSERT INTO items VALUES (1, 1, 3), (3, 2, 1);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k = 3;
