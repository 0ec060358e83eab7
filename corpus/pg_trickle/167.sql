-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, NULL), (2, NULL), (1, NULL), (1, 2), (1, 3);
INSERT INTO sites VALUES (2, 3), (2, 1), (1, 1), (1, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q;
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (1, 2), (1, 3);
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE k = 1;
INSERT INTO items VALUES (2, 1), (3, NULL);
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (2, NULL), (3, 1);
-- step
INSERT INTO sites VALUES (3, 1), (3, 2);
-- step
INSERT INTO sites VALUES (2, 2), (2, 2);
-- step
UPDATE sites SET k = NULL WHERE k = 2;
UPDATE sites SET k = 1 WHERE k = 2;
-- step
INSERT INTO sites VALUES (1, 3), (1, 2);
-- step
INSERT INTO sites VALUES (1, 1), (3, NULL);
INSERT INTO sites VALUES (1, 3), (3, NULL), (1, 3);
UPDATE sites SET k = 2 WHERE k = 1;
DELETE FROM sites WHERE k = 3;
-- step
INSERT INTO sites VALUES (3, 1), (1, 3), (1, 1);
-- step
UPDATE sites SET k = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE k IS NULL;
