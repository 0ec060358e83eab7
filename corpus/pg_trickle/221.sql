-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (1, 2), (1, 1), (3, NULL), (2, 2), (1, NULL), (3, 2);
INSERT INTO sites VALUES (2, NULL, NULL), (1, 2, 3), (2, 1, 2), (1, NULL, NULL), (2, 1, 3);
INSERT INTO notes VALUES (3, 1, NULL), (2, 2, 3), (1, 1, NULL), (1, 3, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 0;
UPDATE notes SET sid = 1 WHERE u = 2;
INSERT INTO sites VALUES (3, 3, 1), (3, 3, 3);
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 0;
DELETE FROM items WHERE id % 3 = 0;
UPDATE notes SET u = 3 WHERE sid = 2;
INSERT INTO notes VALUES (3, 1, 3), (2, 3, 3);
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 1;
INSERT INTO sites VALUES (2, 2, 2), (3, 1, 2);
-- step
INSERT INTO sites VALUES (2, 3, 2), (3, 2, NULL), (1, 3, 2);
-- step
INSERT INTO notes VALUES (3, NULL, NULL), (2, 2, 1);
DELETE FROM items WHERE k IS NULL;
