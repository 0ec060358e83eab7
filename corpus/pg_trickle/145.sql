-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3), (2, 2), (3, 1);
INSERT INTO sites VALUES (1, 1, 2), (2, 1, NULL), (3, 2, 2), (4, 1, 2), (5, 1, 2);
-- view v1 IMMEDIATE
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
DELETE FROM items WHERE k = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE sites SET y = 2 WHERE y = 1;
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (4, 1), (5, 1);
INSERT INTO items VALUES (6, 1), (7, 2);
