-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 1), (1, 2), (3, 3), (2, 3), (1, 1);
INSERT INTO sites VALUES (2, NULL, 2), (1, 3, NULL), (3, 3, 2), (2, 1, 2), (2, 2, NULL), (2, NULL, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
UPDATE sites SET y = 1 WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (2, 2, 2), (1, NULL, 3);
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
INSERT INTO sites VALUES (1, 1, 1), (2, NULL, 1);
-- step
DELETE FROM sites WHERE y = 2;
