-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 2), (3, NULL), (1, 3);
INSERT INTO sites VALUES (3, 2, NULL), (2, 1, 1), (3, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
INSERT INTO sites VALUES (2, 1, 3), (2, NULL, 1);
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE k IS NULL;
INSERT INTO sites VALUES (3, NULL, 3), (3, 2, 1);
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- step
INSERT INTO sites VALUES (3, NULL, NULL), (1, 1, 3);
