-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 3), (2, NULL), (3, 2), (4, 2);
INSERT INTO sites VALUES (1, 2, 2), (2, 3, NULL), (3, 2, 3), (4, 3, 3);
-- view v1
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
UPDATE sites SET k = 2 WHERE y IS NULL;
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE y = 1;
-- step
INSERT INTO sites VALUES (5, 2, 3), (6, NULL, 3);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
UPDATE sites SET y = 3 WHERE y = 1;
INSERT INTO sites VALUES (7, 2, NULL), (8, 2, 3), (9, 2, NULL);
INSERT INTO sites VALUES (10, 2, NULL), (11, NULL, 3);
-- step
UPDATE items SET k = 1 WHERE k = 3;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
UPDATE sites SET y = 3 WHERE k = 1;
DELETE FROM items WHERE k = 1;
UPDATE items SET k = NULL WHERE id % 3 = 2;
DELETE FROM sites WHERE y = 2;
-- step
INSERT INTO sites VALUES (12, 1, 1), (13, 2, 3);
-- step
INSERT INTO items VALUES (5, NULL), (6, 2);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (7, 2), (8, 1);
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO items VALUES (9, NULL), (10, 2);
DELETE FROM items WHERE k IS NULL;
INSERT INTO sites VALUES (14, 2, 3), (15, 1, NULL);
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
INSERT INTO items VALUES (11, 1), (12, 1), (13, 1);
-- step
UPDATE items SET k = 1 WHERE k = 3;
UPDATE sites SET k = NULL WHERE y = 1;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
-- step
INSERT INTO sites VALUES (16, 3, 2), (17, 2, 1), (18, 3, 2);
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (19, 1, 1), (20, 2, 3);
DELETE FROM sites WHERE sid % 3 = 0;
-- step
UPDATE sites SET y = 2 WHERE k IS NULL;
-- step
UPDATE sites SET y = 3 WHERE y IS NULL;
