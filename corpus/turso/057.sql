-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, NULL), (2, 1), (3, 2), (4, NULL);
INSERT INTO sites VALUES (1, 2, 2), (2, 3, 3), (3, 3, NULL), (4, 3, 2), (5, 2, 2);
INSERT INTO notes VALUES (1, 1, 2), (2, 3, NULL), (3, 2, 1), (4, NULL, 2), (5, 1, 2);
-- view v1
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y;
-- step
UPDATE notes SET sid = 2 WHERE sid = 3;
UPDATE sites SET k = 2 WHERE k = 1;
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO sites VALUES (8, 3, 3), (9, 3, NULL);
-- step
DELETE FROM notes WHERE sid IS NULL;
DELETE FROM sites WHERE y = 2;
-- step
DELETE FROM sites WHERE y = 2;
INSERT INTO sites VALUES (10, 3, 1), (11, 2, 1);
-- step
DELETE FROM notes WHERE nid % 3 = 1;
