-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 2), (2, NULL), (3, 2), (4, 1);
INSERT INTO sites VALUES (1, 3), (2, 1), (3, 1), (4, 2), (5, 3), (6, 3);
-- view v1 IMMEDIATE
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q;
-- step
UPDATE sites SET k = 1 WHERE k IS NULL;
UPDATE items SET k = NULL WHERE k IS NULL;
DELETE FROM items WHERE k IS NULL;
INSERT INTO sites VALUES (7, 3), (8, 3);
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
DELETE FROM items WHERE k = 3;
INSERT INTO sites VALUES (9, 1), (10, 1), (11, 1);
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
DELETE FROM sites WHERE k = 3;
INSERT INTO sites VALUES (12, 3), (13, 3);
