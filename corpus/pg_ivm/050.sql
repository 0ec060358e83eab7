-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 3, 1), (3, 3, 3), (2, 3, NULL), (1, 3, 1);
INSERT INTO sites VALUES (3, 3, 3), (1, NULL, 2), (3, 1, 2);
-- view v1
SELECT i.x, t.y FROM items i JOIN sites t ON t.k = i.k AND i.x <= t.y;
-- step
INSERT INTO sites VALUES (1, NULL, 1), (2, 1, NULL);
UPDATE items SET x = 2 WHERE x = 3;
INSERT INTO items VALUES (2, 3, 3), (2, 1, 1);
INSERT INTO sites VALUES (2, NULL, 1), (2, 3, 2);
-- step
INSERT INTO items VALUES (1, 3, 3), (2, NULL, NULL), (2, 3, 3);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
UPDATE items SET x = 1 WHERE x IS NULL;
-- step
UPDATE items SET k = 1 WHERE x = 3;
UPDATE items SET k = 2 WHERE k = 3;
UPDATE items SET x = 1 WHERE x = 3;
DELETE FROM sites WHERE y = 1;
-- step
UPDATE sites SET k = 3 WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
