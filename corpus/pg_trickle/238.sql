-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (3, 2), (2, 3), (1, 1);
INSERT INTO sites VALUES (2, 3, NULL), (1, 3, 2), (3, 3, 3), (1, NULL, 2);
INSERT INTO notes VALUES (3, 3, NULL), (1, 3, NULL), (3, 3, 2), (3, 3, NULL);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN sites t ON i.k = t.k LEFT JOIN notes e ON e.u = t.y;
-- step
INSERT INTO sites VALUES (3, 2, 3), (3, 1, 2);
UPDATE notes SET u = 1 WHERE nid % 3 = 1;
UPDATE sites SET k = 3 WHERE sid % 3 = 0;
UPDATE items SET k = 2 WHERE k = 2;
-- step
INSERT INTO sites VALUES (1, 3, 3), (3, 1, NULL);
DELETE FROM sites WHERE y = 3;
DELETE FROM notes WHERE sid = 2;
INSERT INTO notes VALUES (1, 3, 3), (2, 3, 1), (2, 3, 3);
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
UPDATE sites SET y = 2 WHERE k = 3;
-- step
UPDATE sites SET k = 2 WHERE y = 3;
-- step
INSERT INTO notes VALUES (1, NULL, 1), (2, 2, 3);
