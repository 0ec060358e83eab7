-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 1), (2, NULL), (1, 2), (3, 1);
INSERT INTO sites VALUES (1, 1, 2), (1, 1, 2), (3, 1, 1);
-- view v1 DIFFERENTIAL
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
UPDATE sites SET y = 3 WHERE k = 1;
-- step
INSERT INTO sites VALUES (1, 1, 1), (1, 2, 2), (1, 1, 1);
-- step
UPDATE sites SET y = 3 WHERE sid % 3 = 2;
INSERT INTO sites VALUES (1, NULL, 1), (2, 3, NULL), (2, NULL, 1);
-- step
DELETE FROM items WHERE id % 3 = 0;
