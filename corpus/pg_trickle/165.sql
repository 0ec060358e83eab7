-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (2, 1), (3, 1), (2, 2), (2, 2);
INSERT INTO sites VALUES (2, 2), (1, 3), (1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q;
-- step
UPDATE items SET k = 1 WHERE k = 3;
UPDATE items SET k = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE k = 1;
DELETE FROM sites WHERE k = 2;
UPDATE items SET k = 2 WHERE k IS NULL;
DELETE FROM sites WHERE k = 1;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO sites VALUES (1, NULL), (1, 2);
-- step
DELETE FROM sites WHERE k = 3;
