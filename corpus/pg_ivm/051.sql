-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2), (2, NULL), (3, NULL);
INSERT INTO sites VALUES (1, 1, 1), (2, 2, 2), (3, 1, 3), (4, 2, 2), (5, 3, 2);
-- view v1
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
INSERT INTO items VALUES (4, 3), (5, 1), (6, 3);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
UPDATE sites SET k = 1 WHERE k = 2;
-- step
UPDATE sites SET y = NULL WHERE y = 2;
DELETE FROM items WHERE id % 3 = 1;
UPDATE sites SET y = NULL WHERE y = 1;
INSERT INTO items VALUES (7, 3), (8, 2);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
UPDATE items SET k = 3 WHERE k = 2;
DELETE FROM sites WHERE y = 2;
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
-- step
INSERT INTO items VALUES (9, 1), (10, NULL);
