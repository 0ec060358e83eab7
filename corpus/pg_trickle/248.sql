-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 3, NULL), (2, 2, 1), (3, 3, 1), (1, 1, 3), (1, 3, NULL);
INSERT INTO sites VALUES (1, 2, 3), (3, NULL, 3), (2, 1, 1);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, i.x, t.y FROM items i, sites t WHERE i.k = t.k AND t.y > 1;
-- step
INSERT INTO items VALUES (2, 3, 2), (3, NULL, 1);
-- step
INSERT INTO items VALUES (3, NULL, 1), (2, 2, 2);
UPDATE sites SET k = 3 WHERE k = 3;
UPDATE sites SET y = 3 WHERE k = 1;
INSERT INTO sites VALUES (2, NULL, 2), (3, 2, NULL);
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO sites VALUES (1, 2, 2), (1, 1, 1);
-- step
UPDATE items SET k = 2 WHERE x = 2;
