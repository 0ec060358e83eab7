-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (2, 3), (2, NULL), (2, 1), (1, NULL), (3, 3);
INSERT INTO sites VALUES (2, 2, 3), (1, 1, 2), (1, 2, 1), (3, NULL, 3), (3, 2, 3);
INSERT INTO notes VALUES (3, NULL, NULL), (3, 2, 1), (3, 2, 1), (2, 3, NULL);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, e.nid FROM items i LEFT JOIN (sites t JOIN notes e ON e.u = t.y) ON i.k = t.k;
-- step
DELETE FROM notes WHERE nid % 3 = 1;
DELETE FROM sites WHERE y IS NULL;
-- step
INSERT INTO items VALUES (2, 3), (2, NULL);
UPDATE sites SET y = 1 WHERE sid % 3 = 0;
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (2, 1), (2, 2);
-- step
INSERT INTO sites VALUES (3, 2, NULL), (3, 1, 2);
-- step
INSERT INTO items VALUES (3, 1), (3, 2);
-- step
INSERT INTO items VALUES (2, 1), (3, 1);
-- step
DELETE FROM sites WHERE sid % 3 = 2;
UPDATE notes SET sid = 1 WHERE u IS NULL;
