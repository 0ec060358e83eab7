-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 1), (1, 1), (2, 2), (2, 1);
INSERT INTO sites VALUES (1, 1, 2), (2, NULL, NULL), (3, NULL, 1), (2, 1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (3, 1, 2), (1, 3, NULL), (1, 1, 2);
INSERT INTO items VALUES (2, NULL), (3, 2);
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
DELETE FROM sites WHERE y = 2;
-- step
DELETE FROM items WHERE k = 2;
INSERT INTO sites VALUES (1, 1, NULL), (2, 2, 3);
UPDATE items SET k = 3 WHERE k = 2;
INSERT INTO sites VALUES (2, 1, 2), (2, NULL, 3);
-- step
UPDATE sites SET y = 1 WHERE y = 1;
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 2), (1, 1);
-- step
UPDATE sites SET y = NULL WHERE k = 2;
-- step
DELETE FROM items WHERE k = 3;
UPDATE sites SET y = 1 WHERE k IS NULL;
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
-- step
UPDATE items SET k = 3 WHERE k IS NULL;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
