-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, NULL), (2, NULL), (2, 3);
INSERT INTO sites VALUES (2, 3), (3, 3), (3, 2);
-- view v1 IMMEDIATE
SELECT t.sid, q.k, q.c FROM sites t JOIN (SELECT k, count(*) AS c FROM items GROUP BY k HAVING count(*) > 1) q ON t.k = q.k;
-- step
INSERT INTO sites VALUES (1, NULL), (1, 3), (3, NULL);
INSERT INTO items VALUES (2, 1), (1, 2);
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (3, 3), (2, NULL), (3, 3);
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO sites VALUES (1, 1), (1, 3);
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
DELETE FROM sites WHERE k = 1;
INSERT INTO items VALUES (2, NULL), (2, NULL);
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (1, 1), (2, NULL), (3, 1);
DELETE FROM sites WHERE k = 1;
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
UPDATE items SET k = 1 WHERE k IS NULL;
INSERT INTO items VALUES (1, NULL), (2, 1);
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE k = 1;
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (2, 1), (2, 1);
