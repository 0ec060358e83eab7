-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (3, 2), (1, 1), (2, 3), (1, 2);
INSERT INTO sites VALUES (3, NULL, NULL), (1, NULL, 2), (2, 3, 2), (2, 1, 2), (1, 3, 2);
INSERT INTO notes VALUES (3, 3, 1), (3, NULL, 2), (2, 2, 3), (1, 2, 3), (3, 3, 1);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid, e.u FROM items i JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k;
-- step
INSERT INTO items VALUES (2, NULL), (3, NULL);
UPDATE notes SET u = 1 WHERE sid = 1;
-- step
INSERT INTO sites VALUES (3, NULL, 2), (3, 2, NULL);
-- step
INSERT INTO notes VALUES (3, 1, 2), (2, 3, 1);
UPDATE sites SET k = 2 WHERE sid % 3 = 1;
-- step
UPDATE sites SET k = 3 WHERE k = 2;
-- step
INSERT INTO notes VALUES (2, 3, 2), (2, 2, 1);
-- step
UPDATE notes SET sid = 3 WHERE nid % 3 = 0;
-- step
INSERT INTO sites VALUES (3, 1, NULL), (2, NULL, 1);
-- step
INSERT INTO items VALUES (2, 3), (2, 1), (2, 3);
INSERT INTO notes VALUES (3, 1, NULL), (1, 3, 3);
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 3), (2, 2);
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
UPDATE items SET k = 2 WHERE k = 2;
-- step
DELETE FROM notes WHERE sid = 2;
-- step
UPDATE sites SET k = 2 WHERE k = 3;
