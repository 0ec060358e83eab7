-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, NULL, 1), (2, 3, 2), (1, NULL, 1), (2, 1, NULL), (2, NULL, 1);
INSERT INTO sites VALUES (2, 3, 3), (2, 2, NULL), (3, 3, 1), (1, 2, 1), (2, 1, NULL);
-- view v1
SELECT i.k AS ik, t.k AS tk, i.x, t.y FROM items i FULL JOIN sites t ON i.k = t.k;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE sites SET y = 2 WHERE y = 3;
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
UPDATE sites SET k = 1 WHERE k = 2;
-- step
INSERT INTO sites VALUES (3, 2, 2), (3, 1, 3), (1, 2, 2);
-- step
UPDATE items SET x = 3 WHERE x = 3;
INSERT INTO sites VALUES (3, 1, 3), (1, 3, 3);
-- step
INSERT INTO sites VALUES (2, 1, NULL), (3, 2, 1);
