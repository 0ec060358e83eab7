-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, 3), (1, NULL), (1, 3);
INSERT INTO sites VALUES (1, 1), (1, 3), (1, NULL), (1, 1);
-- view v1 IMMEDIATE
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q;
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
DELETE FROM items WHERE k = 1;
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
INSERT INTO items VALUES (1, 2), (3, 1);
-- step
UPDATE items SET k = 2 WHERE k = 1;
