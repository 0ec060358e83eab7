-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 1), (2, 1), (3, 2), (4, 1);
INSERT INTO sites VALUES (1, NULL), (2, 1), (3, 1), (4, 1), (5, NULL);
-- view v1 IMMEDIATE
SELECT t.sid, q.k, q.c FROM sites t JOIN (SELECT k, count(*) AS c FROM items GROUP BY k HAVING count(*) > 1) q ON t.k = q.k;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (5, 2), (6, 1), (7, 2);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE sites SET k = NULL WHERE k IS NULL;
INSERT INTO items VALUES (8, 2), (9, 1), (10, 2);
INSERT INTO items VALUES (11, 1), (12, 3);
INSERT INTO items VALUES (13, NULL), (14, 1);
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (15, NULL), (16, 3);
-- step
INSERT INTO sites VALUES (6, 3), (7, 2), (8, 3);
