-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (1, 2, 3), (1, 2, NULL), (3, 3, 2), (2, 3, 3), (2, 3, 3);
INSERT INTO sites VALUES (2, NULL, NULL), (2, NULL, 1), (3, 3, 2), (3, NULL, 1), (1, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT i.x, max(t.y) AS m FROM items i LEFT JOIN sites t ON i.k = t.k GROUP BY i.x;
-- step
DELETE FROM sites WHERE y = 3;
DELETE FROM sites WHERE k = 3;
-- step
UPDATE items SET x = 3 WHERE x = 3;
INSERT INTO sites VALUES (3, 1, 2), (2, 1, NULL), (3, 1, 2);
DELETE FROM items WHERE k IS NULL;
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
UPDATE sites SET y = NULL WHERE y = 1;
-- step
INSERT INTO sites VALUES (2, 1, 1), (3, 2, 1);
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (2, NULL, 3), (1, 3, 2);
-- step
UPDATE sites SET k = NULL WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (3, 3, NULL), (2, 1, 3), (3, 3, NULL);
UPDATE items SET x = 1 WHERE x = 1;
-- step
INSERT INTO sites VALUES (3, NULL, NULL), (2, 2, 2);
-- step
INSERT INTO items VALUES (3, 1, 1), (2, 3, 2);
UPDATE items SET k = 2 WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
