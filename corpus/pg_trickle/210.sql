-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 1, 3), (3, NULL, 1), (3, 3, 1), (1, NULL, 1);
INSERT INTO sites VALUES (2, NULL, 2), (1, 3, NULL), (2, NULL, 2), (2, 3, 2);
-- view v1 DIFFERENTIAL
SELECT i.x, max(t.y) AS m FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO sites VALUES (1, 2, 2), (1, 3, 1);
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
-- step
INSERT INTO items VALUES (3, 1, NULL), (2, NULL, 3);
-- step
UPDATE sites SET k = 3 WHERE k = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE y = 3;
