-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (2, 3, 3), (3, 1, 1), (2, 1, 1);
INSERT INTO sites VALUES (3, 1), (1, NULL), (2, 3), (1, 1), (3, 2), (3, 1);
INSERT INTO notes VALUES (3, 2, NULL), (1, 2, 2), (2, NULL, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i FULL JOIN sites t ON i.k = t.k JOIN notes e ON e.u = i.x;
-- step
INSERT INTO notes VALUES (3, 1, 3), (3, 2, NULL), (2, 1, 3);
-- step
DELETE FROM sites WHERE k = 2;
INSERT INTO items VALUES (2, NULL, NULL), (1, 3, 2);
-- step
UPDATE items SET x = 2 WHERE x = 1;
UPDATE notes SET sid = 3 WHERE sid = 3;
UPDATE sites SET k = 2 WHERE k = 2;
DELETE FROM sites WHERE sid % 3 = 2;
-- step
UPDATE items SET x = 2 WHERE x = 3;
-- step
INSERT INTO items VALUES (2, NULL, 1), (1, 3, 3);
-- step
INSERT INTO items VALUES (1, 1, 2), (3, 3, 1), (1, 1, 2);
INSERT INTO notes VALUES (3, 3, 1), (2, 2, NULL), (3, 3, 1);
UPDATE items SET k = NULL WHERE id % 3 = 0;
DELETE FROM notes WHERE nid % 3 = 0;
