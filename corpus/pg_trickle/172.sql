-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 2, NULL), (3, 3, NULL), (1, NULL, 3), (3, 2, 3), (3, NULL, 2), (2, 2, NULL);
INSERT INTO sites VALUES (2, 2, 3), (1, NULL, 1), (1, 2, 1), (2, NULL, 2), (2, 1, NULL), (1, 2, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, i.x, t.y FROM items i, sites t WHERE i.k = t.k AND t.y > 1;
-- step
INSERT INTO sites VALUES (2, 2, 2), (2, 2, 1);
DELETE FROM items WHERE k = 1;
DELETE FROM sites WHERE sid % 3 = 0;
INSERT INTO sites VALUES (3, 2, 2), (2, NULL, 1), (1, 2, 2);
-- step
INSERT INTO sites VALUES (2, 1, 1), (1, 2, 3);
-- step
DELETE FROM sites WHERE y = 1;
-- step
UPDATE items SET x = 1 WHERE k IS NULL;
INSERT INTO items VALUES (3, NULL, NULL), (2, 3, NULL);
-- step
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE sites SET y = 2 WHERE k IS NULL;
