-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 3, NULL), (1, NULL, 1), (2, 2, 2), (2, 3, 1);
INSERT INTO sites VALUES (2, 2, NULL), (1, 2, 3), (3, 1, 3);
-- view v1 IMMEDIATE
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT sum(t.y) AS c FROM sites t WHERE t.y < i.x) q;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE k = 1;
UPDATE items SET k = 1 WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE k = 1;
-- step
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM sites WHERE y = 3;
-- step
UPDATE sites SET k = 3 WHERE y = 3;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, 1, 2), (1, NULL, 1);
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
