-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (3, 3), (3, 3), (1, 1), (1, 1), (3, 2), (2, 3);
INSERT INTO sites VALUES (1, 3), (1, 2), (2, 3);
-- view v1 DIFFERENTIAL
SELECT t.sid, q.k, q.c FROM sites t JOIN (SELECT k, count(*) AS c FROM items GROUP BY k HAVING count(*) > 1) q ON t.k = q.k;
-- step
DELETE FROM sites WHERE k IS NULL;
UPDATE sites SET k = 3 WHERE k IS NULL;
UPDATE sites SET k = 1 WHERE k = 2;
UPDATE sites SET k = NULL WHERE k = 3;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
UPDATE sites SET k = 1 WHERE k = 1;
-- step
UPDATE items SET k = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (1, NULL), (3, 2), (3, NULL);
-- step
UPDATE sites SET k = 1 WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE k = 2;
INSERT INTO items VALUES (2, 2), (2, NULL);
-- step
UPDATE items SET k = 2 WHERE k = 3;
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (1, 3), (2, 1);
-- step
UPDATE sites SET k = 1 WHERE k = 3;
UPDATE sites SET k = 1 WHERE k IS NULL;
INSERT INTO items VALUES (1, 1), (3, NULL), (2, 1);
INSERT INTO items VALUES (3, 3), (2, 3), (3, 3);
-- step
INSERT INTO sites VALUES (3, 3), (1, 1), (2, 3);
