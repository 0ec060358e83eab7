-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, NULL), (1, 2), (2, 1), (1, 3), (2, 3);
INSERT INTO sites VALUES (3, 2), (2, 1), (1, 1), (3, 1), (2, 3), (2, 2);
-- view v1 DIFFERENTIAL
SELECT t.sid, q.k, q.c FROM sites t JOIN (SELECT k, count(*) AS c FROM items GROUP BY k HAVING count(*) > 1) q ON t.k = q.k;
-- step
DELETE FROM sites WHERE sid % 3 = 0;
DELETE FROM sites WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (2, 1), (1, 2);
-- step
UPDATE sites SET k = 2 WHERE k = 1;
DELETE FROM sites WHERE k = 2;
-- step
INSERT INTO items VALUES (1, 1), (1, 2);
-- step
INSERT INTO items VALUES (3, 3), (1, NULL);
INSERT INTO items VALUES (1, 3), (2, 2);
-- step
DELETE FROM items WHERE k = 2;
