-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 3), (2, 1), (3, 1), (4, 3);
INSERT INTO sites VALUES (1, NULL), (2, 2), (3, 3), (4, NULL);
-- view v1 IMMEDIATE
SELECT i.id, i.k, q.c FROM items i, LATERAL (SELECT count(*) AS c FROM sites t WHERE t.k = i.k) q;
-- step
DELETE FROM items WHERE k = 3;
UPDATE sites SET k = 3 WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE k = 2;
-- step
INSERT INTO sites VALUES (7, 3), (8, 3);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
-- step
UPDATE sites SET k = 2 WHERE k IS NULL;
INSERT INTO items VALUES (5, 1), (6, 2);
-- step
INSERT INTO items VALUES (7, 2), (8, 3), (9, 2);
INSERT INTO items VALUES (10, 1), (11, NULL), (12, 1);
-- step
INSERT INTO items VALUES (15, NULL), (16, 2);
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (19, NULL), (20, 2);
-- step
INSERT INTO items VALUES (21, 3), (22, 3);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (25, 1), (26, NULL);
