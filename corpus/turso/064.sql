-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (1, 2), (1, 1), (1, 3), (2, 2);
INSERT INTO sites VALUES (2, NULL, 2), (2, NULL, 3), (1, 1, 3), (1, NULL, 2);
INSERT INTO notes VALUES (1, 1, 2), (2, 1, 1), (1, 2, 2), (1, 1, NULL), (2, 1, 3), (3, 1, 2);
-- view v1
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y;
-- step
UPDATE notes SET u = NULL WHERE sid = 1;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (3, 3), (2, 3), (3, 3);
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (2, 3, 3), (2, NULL, NULL);
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
