-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 3, NULL), (2, 1, 3), (3, 2, 2), (4, 3, NULL);
INSERT INTO sites VALUES (1, 1), (2, 2), (3, 1);
INSERT INTO notes VALUES (1, 1, 1), (2, 2, 1), (3, 2, NULL), (4, 1, 1);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, e.nid FROM items i FULL JOIN sites t ON i.k = t.k JOIN notes e ON e.u = i.x;
-- step
INSERT INTO notes VALUES (5, NULL, 3), (6, 1, 3);
UPDATE sites SET k = 1 WHERE k = 3;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
UPDATE notes SET sid = NULL WHERE nid % 3 = 2;
INSERT INTO items VALUES (5, 1, NULL), (6, 1, 2), (7, 1, NULL);
INSERT INTO items VALUES (8, 1, NULL), (9, 3, 1), (10, 1, NULL);
-- step
INSERT INTO notes VALUES (7, 1, 3), (8, 1, 2), (9, 1, 3);
-- step
UPDATE items SET x = NULL WHERE x IS NULL;
INSERT INTO notes VALUES (10, 2, 2), (11, 1, 2);
INSERT INTO notes VALUES (12, NULL, 1), (13, NULL, 3), (14, NULL, 1);
UPDATE sites SET k = 2 WHERE k = 2;
-- step
UPDATE notes SET u = 2 WHERE nid % 3 = 0;
-- step
INSERT INTO sites VALUES (4, NULL), (5, 3);
