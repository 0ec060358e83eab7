-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (2, 2), (1, 3), (2, 1), (1, 2);
INSERT INTO sites VALUES (3, 1), (1, 3), (1, 1);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q;
-- step
INSERT INTO sites VALUES (1, 2), (2, 2);
-- step
UPDATE sites SET k = 2 WHERE k = 2;
DELETE FROM items WHERE k = 3;
INSERT INTO sites VALUES (3, NULL), (2, 1), (3, NULL);
UPDATE items SET k = NULL WHERE k = 3;
-- step
DELETE FROM sites WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (1, 2), (3, 2), (3, 2);
UPDATE sites SET k = 1 WHERE k = 2;
-- step
UPDATE sites SET k = NULL WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
