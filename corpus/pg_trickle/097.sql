-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 3), (1, 3), (1, NULL), (3, 2), (3, 3);
INSERT INTO sites VALUES (3, 1, 1), (3, NULL, NULL), (2, 2, NULL), (1, 2, 1), (1, 1, NULL);
-- view v1 IMMEDIATE
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
UPDATE sites SET y = 3 WHERE sid % 3 = 0;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE sites SET y = NULL WHERE y = 3;
-- step
UPDATE sites SET k = 2 WHERE y = 2;
