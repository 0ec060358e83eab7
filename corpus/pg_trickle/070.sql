-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 2, NULL), (1, 3, NULL), (2, 3, 3), (1, 3, 1), (1, 2, NULL);
INSERT INTO sites VALUES (1, 3, 2), (1, 1, NULL), (2, 3, 3);
-- view v1 IMMEDIATE
SELECT i.x, max(t.y) AS m FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
INSERT INTO sites VALUES (2, 3, NULL), (3, 2, 3);
-- step
UPDATE sites SET k = NULL WHERE k = 1;
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
UPDATE sites SET k = 1 WHERE y IS NULL;
INSERT INTO items VALUES (1, NULL, 1), (3, 3, 3), (1, NULL, 1);
INSERT INTO items VALUES (3, 1, 2), (2, 3, NULL);
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
UPDATE items SET k = NULL WHERE x = 1;
UPDATE sites SET y = 2 WHERE sid % 3 = 1;
DELETE FROM items WHERE k IS NULL;
INSERT INTO sites VALUES (3, 1, NULL), (2, 2, 1), (3, 1, NULL);
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
