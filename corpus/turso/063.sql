-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (2, 3, 1), (3, 3, 3), (1, NULL, 1), (3, 3, 1), (2, 2, 2);
INSERT INTO sites VALUES (3, 2, 3), (1, 2, 3), (2, 2, 2), (3, 1, 1), (1, 1, NULL);
-- view v1
SELECT i.id, t.sid, i.x, t.y FROM items i JOIN sites t ON i.k = t.k;
-- step
UPDATE items SET x = 1 WHERE k = 3;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
-- step
INSERT INTO items VALUES (1, 1, 2), (1, 1, 3);
INSERT INTO items VALUES (3, 3, 2), (2, 3, 3);
DELETE FROM sites WHERE sid % 3 = 0;
UPDATE sites SET y = NULL WHERE k = 2;
-- step
DELETE FROM sites WHERE k = 3;
-- step
INSERT INTO sites VALUES (3, 1, NULL), (2, 3, 2);
DELETE FROM sites WHERE y = 2;
-- step
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (2, 3, 3), (2, 1, NULL), (3, 3, 3);
UPDATE items SET x = 3 WHERE k = 3;
UPDATE sites SET y = 1 WHERE k = 1;
