-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (3, 1), (3, 1), (2, 1), (1, 3), (1, NULL);
INSERT INTO sites VALUES (3, 3, 3), (2, NULL, NULL), (1, NULL, 1), (3, 3, 3), (2, 3, NULL), (1, 3, 3);
INSERT INTO notes VALUES (1, 3, 3), (1, 2, 1), (2, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN sites t ON i.k = t.k LEFT JOIN notes e ON e.u = t.y;
-- step
DELETE FROM notes WHERE u = 2;
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
DELETE FROM sites WHERE k = 1;
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 2), (2, 3);
-- step
INSERT INTO sites VALUES (2, 2, NULL), (2, NULL, 1);
-- step
DELETE FROM items WHERE k = 2;
