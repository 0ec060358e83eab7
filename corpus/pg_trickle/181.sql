-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, NULL), (2, 1), (3, 2);
INSERT INTO sites VALUES (2, 1, 2), (3, 2, 1), (2, 1, NULL);
-- view v1 IMMEDIATE
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
INSERT INTO items VALUES (3, 1), (2, 3);
-- step
UPDATE sites SET k = 2 WHERE y = 3;
UPDATE items SET k = 3 WHERE id % 3 = 2;
DELETE FROM items WHERE k = 3;
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO sites VALUES (2, 2, 1), (2, 2, 3), (2, 2, 1);
-- step
INSERT INTO sites VALUES (2, 1, 2), (1, 3, NULL);
INSERT INTO sites VALUES (3, NULL, 1), (3, 2, 1);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (3, 3, 2), (1, 3, 3);
-- step
INSERT INTO sites VALUES (1, 3, 2), (3, 3, NULL);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = 2 WHERE k = 2;
UPDATE sites SET k = 1 WHERE y = 1;
UPDATE items SET k = 3 WHERE id % 3 = 1;
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 3), (3, NULL), (1, 3);
DELETE FROM sites WHERE sid % 3 = 1;
-- step
DELETE FROM sites WHERE k = 1;
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
DELETE FROM sites WHERE y IS NULL;
INSERT INTO items VALUES (3, 1), (1, 2);
DELETE FROM items WHERE id % 3 = 0;
