-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 2, NULL), (2, 1, 1), (3, NULL, 1), (4, 3, 3), (5, NULL, NULL);
INSERT INTO sites VALUES (1, 2), (2, NULL), (3, 2);
INSERT INTO notes VALUES (1, 3, 3), (2, 3, NULL), (3, 2, 3), (4, 3, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i FULL JOIN sites t ON i.k = t.k JOIN notes e ON e.u = i.x;
-- step
INSERT INTO items VALUES (6, 1, 3), (7, 2, NULL);
-- step
INSERT INTO notes VALUES (5, 2, 1), (6, 2, 3), (7, 2, 1);
UPDATE notes SET sid = 1 WHERE nid % 3 = 1;
-- step
INSERT INTO notes VALUES (8, 2, 3), (9, 1, NULL), (10, 2, 3);
INSERT INTO sites VALUES (4, 3), (5, 2);
-- step
UPDATE notes SET u = 3 WHERE sid = 3;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
UPDATE sites SET k = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE x IS NULL;
