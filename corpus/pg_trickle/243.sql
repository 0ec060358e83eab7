-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, NULL), (2, 3), (3, 2), (4, NULL);
INSERT INTO sites VALUES (1, 2), (2, 1), (3, 3);
-- view v1 DIFFERENTIAL
SELECT t.sid, q.k, q.c FROM sites t JOIN (SELECT k, count(*) AS c FROM items GROUP BY k HAVING count(*) > 1) q ON t.k = q.k;
-- step
UPDATE sites SET k = 2 WHERE k = 1;
-- step
INSERT INTO sites VALUES (4, 2), (5, 2);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (5, NULL), (6, 3);
-- step
DELETE FROM sites WHERE k = 1;
DELETE FROM sites WHERE k = 1;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
UPDATE items SET k = 3 WHERE id % 3 = 1;
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
INSERT INTO items VALUES (7, 2), (8, 1), (9, 2);
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (10, 3), (11, 3);
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- step
DELETE FROM items WHERE k = 3;
