-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2), (2, 2), (3, 3);
INSERT INTO sites VALUES (1, NULL, 3), (2, 1, NULL), (3, 3, 2), (4, 2, 3), (5, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (4, NULL), (5, NULL);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
UPDATE sites SET y = 3 WHERE y = 1;
-- step
UPDATE sites SET k = 2 WHERE y = 1;
UPDATE items SET k = 1 WHERE k IS NULL;
DELETE FROM items WHERE k = 3;
UPDATE sites SET y = 3 WHERE sid % 3 = 2;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
