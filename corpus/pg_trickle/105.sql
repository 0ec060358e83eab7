-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 2), (3, 2), (2, NULL);
INSERT INTO sites VALUES (2, 3, NULL), (1, 3, 1), (2, 2, 2), (2, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
INSERT INTO items VALUES (1, 3), (2, 1);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
-- step
UPDATE items SET k = 2 WHERE k = 2;
INSERT INTO sites VALUES (1, 1, 3), (2, 3, 3);
-- step
INSERT INTO sites VALUES (3, 3, 3), (2, 3, 2);
-- step
INSERT INTO items VALUES (2, 2), (3, NULL);
-- step
DELETE FROM items WHERE id % 3 = 1;
