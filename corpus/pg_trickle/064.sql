-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (3, 3, 1), (2, 3, 1), (3, NULL, 1), (2, 2, 3), (1, 2, 2), (1, 3, 1);
INSERT INTO sites VALUES (1, NULL), (1, NULL), (2, 2), (3, 2), (1, 2), (2, NULL);
INSERT INTO notes VALUES (3, 3, 2), (1, 3, NULL), (2, 1, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN sites t ON i.k = t.k JOIN notes e ON e.u = i.x;
-- step
DELETE FROM notes WHERE u IS NULL;
INSERT INTO items VALUES (2, 3, 1), (2, NULL, 3);
-- step
DELETE FROM items WHERE x = 2;
-- step
UPDATE notes SET u = 1 WHERE nid % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE k = 2;
UPDATE items SET x = 3 WHERE x = 3;
-- step
UPDATE items SET k = 1 WHERE k = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE sites SET k = 2 WHERE k = 1;
