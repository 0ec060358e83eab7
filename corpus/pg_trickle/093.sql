-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (1, NULL), (1, 1), (1, 1), (2, 1);
INSERT INTO sites VALUES (1, 2, 3), (1, 1, 2), (2, NULL, 1), (3, 3, 2), (3, 3, 2), (2, 2, 3);
INSERT INTO notes VALUES (3, 3, 1), (1, 2, 2), (2, 3, NULL), (1, 2, NULL), (1, 3, 1);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
DELETE FROM notes WHERE u = 3;
-- step
INSERT INTO items VALUES (3, 2), (3, 1);
DELETE FROM notes WHERE u = 3;
-- step
DELETE FROM notes WHERE sid IS NULL;
UPDATE notes SET sid = NULL WHERE sid = 2;
UPDATE notes SET u = 2 WHERE u = 1;
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO items VALUES (2, NULL), (1, 3);
-- step
DELETE FROM notes WHERE sid = 3;
