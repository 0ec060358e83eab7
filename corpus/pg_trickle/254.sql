-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 3, 3), (1, 2, 2), (1, 1, 1), (3, 2, NULL);
INSERT INTO sites VALUES (3, 1, 1), (1, 1, NULL), (2, 2, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x FROM items i WHERE i.x = (SELECT min(t.y) FROM sites t WHERE t.k = i.k);
-- step
UPDATE sites SET k = 2 WHERE k = 3;
INSERT INTO sites VALUES (2, 2, NULL), (3, NULL, NULL);
-- step
INSERT INTO items VALUES (1, 2, NULL), (1, 1, 1);
-- step
INSERT INTO sites VALUES (3, 3, 1), (2, 1, 1), (3, 3, 1);
-- step
UPDATE sites SET k = NULL WHERE y IS NULL;
UPDATE items SET k = NULL WHERE x = 3;
-- step
DELETE FROM sites WHERE y = 3;
-- step
UPDATE items SET x = 2 WHERE k IS NULL;
