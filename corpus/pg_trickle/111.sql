-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, NULL, 1), (2, 1, 2), (1, 3, 3), (2, 3, 1), (1, NULL, 1);
INSERT INTO sites VALUES (2, 1, 3), (2, 1, 2), (1, 1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x FROM items i WHERE i.k NOT IN (SELECT t.y FROM sites t WHERE t.y > 1);
-- step
INSERT INTO items VALUES (2, 2, NULL), (2, 1, 2);
UPDATE items SET k = 3 WHERE x = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
UPDATE sites SET y = 1 WHERE k = 2;
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (2, 2, NULL), (2, NULL, 2);
-- step
INSERT INTO items VALUES (1, 2, NULL), (3, 2, NULL);
-- step
INSERT INTO sites VALUES (1, 3, 1), (1, 2, 1);
-- step
INSERT INTO sites VALUES (3, 1, 2), (3, 2, 1), (1, 1, 2);
INSERT INTO sites VALUES (1, 1, NULL), (1, 3, 3);
INSERT INTO sites VALUES (1, 1, 1), (2, 1, 1);
INSERT INTO sites VALUES (2, 2, NULL), (2, 2, 1);
-- step
UPDATE sites SET y = NULL WHERE y = 3;
INSERT INTO items VALUES (3, 1, 2), (3, 2, 1);
