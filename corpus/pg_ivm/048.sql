-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 2), (2, NULL), (3, NULL), (4, 1), (5, 2);
INSERT INTO sites VALUES (1, 3, 3), (2, NULL, 2), (3, NULL, 2), (4, 1, 1), (5, 2, 2);
INSERT INTO notes VALUES (1, NULL, 3), (2, 3, 3), (3, 3, 1), (4, 1, 1);
-- view v1
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k;
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 0;
UPDATE notes SET u = 1 WHERE u = 2;
-- step
UPDATE sites SET y = NULL WHERE y = 3;
INSERT INTO notes VALUES (5, 2, 1), (6, 2, NULL);
-- step
INSERT INTO notes VALUES (7, 1, 2), (8, 3, NULL);
UPDATE notes SET sid = 3 WHERE nid % 3 = 2;
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO notes VALUES (9, NULL, 1), (10, 2, NULL);
-- step
UPDATE sites SET y = 3 WHERE sid % 3 = 1;
-- step
INSERT INTO notes VALUES (11, 3, NULL), (12, 3, 3);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (6, 1, NULL), (7, NULL, NULL);
UPDATE notes SET u = 1 WHERE u = 2;
-- step
UPDATE notes SET sid = 1 WHERE nid % 3 = 2;
INSERT INTO notes VALUES (13, 2, 3), (14, 1, 1), (15, 2, 3);
-- step
UPDATE sites SET y = 3 WHERE k = 3;
-- step
UPDATE notes SET sid = NULL WHERE nid % 3 = 2;
-- step
INSERT INTO notes VALUES (16, NULL, 2), (17, 2, 1), (18, NULL, 2);
INSERT INTO notes VALUES (19, 2, 2), (20, NULL, 3);
-- step
INSERT INTO notes VALUES (21, NULL, NULL), (22, 3, 1);
-- step
DELETE FROM sites WHERE sid % 3 = 1;
INSERT INTO notes VALUES (23, 3, 3), (24, 2, 3);
-- step
INSERT INTO sites VALUES (8, 1, 3), (9, 2, 1);
-- step
UPDATE notes SET u = 3 WHERE nid % 3 = 0;
-- step
DELETE FROM sites WHERE k IS NULL;
-- step
INSERT INTO notes VALUES (25, 2, 3), (26, 1, 3);
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 0;
UPDATE notes SET u = NULL WHERE nid % 3 = 1;
UPDATE items SET k = 1 WHERE id % 3 = 0;
UPDATE sites SET y = 3 WHERE sid % 3 = 2;
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO notes VALUES (27, 2, NULL), (28, 1, 3);
-- step
UPDATE notes SET sid = 1 WHERE nid % 3 = 1;
INSERT INTO sites VALUES (10, 3, 1), (11, 3, NULL);
-- step
INSERT INTO items VALUES (6, 3), (7, 1);
-- step
INSERT INTO sites VALUES (12, NULL, 1), (13, 3, NULL), (14, NULL, 1);
-- step
INSERT INTO sites VALUES (15, 2, 2), (16, 3, 2);
