-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, NULL), (2, 3), (3, 3), (4, NULL), (5, 1);
INSERT INTO sites VALUES (1, 1, 2), (2, 3, 2), (3, 1, NULL), (4, 2, 3);
INSERT INTO notes VALUES (1, 2, 1), (2, 1, 1), (3, 2, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
UPDATE sites SET y = 2 WHERE sid % 3 = 1;
-- step
UPDATE sites SET y = 2 WHERE y = 3;
-- step
INSERT INTO items VALUES (6, 1), (7, NULL);
-- step
UPDATE notes SET u = 2 WHERE nid % 3 = 2;
-- step
INSERT INTO sites VALUES (5, 3, 1), (6, 3, 3), (7, 3, 1);
UPDATE sites SET y = 3 WHERE k = 1;
-- step
UPDATE notes SET sid = NULL WHERE sid = 3;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO sites VALUES (8, 1, 2), (9, NULL, 1), (10, 1, 2);
-- step
INSERT INTO sites VALUES (11, 1, 3), (12, 1, 1);
INSERT INTO notes VALUES (4, 2, 1), (5, NULL, 3);
-- step
INSERT INTO sites VALUES (13, 1, 2), (14, NULL, 1), (15, 1, 2);
DELETE FROM notes WHERE u = 3;
INSERT INTO notes VALUES (6, NULL, 1), (7, 3, 3);
INSERT INTO items VALUES (8, 3), (9, 1);
-- step
DELETE FROM notes WHERE nid % 3 = 2;
-- step
UPDATE sites SET k = 1 WHERE y = 3;
INSERT INTO items VALUES (10, 1), (11, 2);
