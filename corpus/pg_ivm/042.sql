-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
INSERT INTO items VALUES (3, 2), (3, 1), (3, NULL);
INSERT INTO sites VALUES (2, NULL, 1), (1, NULL, 3), (2, NULL, NULL), (3, NULL, 1);
-- view v1
SELECT i.id, q.sid, q.y FROM items i, LATERAL (SELECT t.sid, t.y FROM sites t WHERE t.k = i.k) q;
-- step
INSERT INTO sites VALUES (3, 1, 3), (1, 1, 2);
-- step
UPDATE sites SET y = 2 WHERE y = 3;
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 2;
UPDATE sites SET y = 2 WHERE k IS NULL;
UPDATE items SET k = 2 WHERE k IS NULL;
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 3 WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
UPDATE items SET k = 3 WHERE k = 3;
DELETE FROM sites WHERE sid % 3 = 0;
UPDATE items SET k = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE sites SET k = 2 WHERE y = 2;
-- step
INSERT INTO sites VALUES (2, NULL, 1), (1, 3, 3);
-- step
UPDATE items SET k = 1 WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE k = 2;
-- step
DELETE FROM sites WHERE y = 3;
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (3, 2, NULL), (1, 2, 1);
-- step
DELETE FROM sites WHERE sid % 3 = 0;
-- step
INSERT INTO items VALUES (1, 3), (1, 1);
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 3), (1, 1);
INSERT INTO sites VALUES (2, NULL, 3), (3, NULL, 3);
UPDATE sites SET y = NULL WHERE y = 1;
UPDATE sites SET y = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = 2 WHERE k = 1;
UPDATE items SET k = NULL WHERE id % 3 = 0;
INSERT INTO sites VALUES (3, NULL, 1), (1, 3, 1);
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
UPDATE sites SET k = 1 WHERE y = 2;
-- step
INSERT INTO items VALUES (2, 3), (3, 1), (1, 3);
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
-- step
INSERT INTO sites VALUES (3, 1, 3), (2, 1, NULL);
