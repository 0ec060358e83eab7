-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 1, 3), (2, 3, 1), (3, 3, 2), (4, 1, 2), (5, 1, 3), (6, 1, 3);
INSERT INTO sites VALUES (1, NULL), (2, 2), (3, 3);
INSERT INTO notes VALUES (1, 1, 2), (2, 3, 3), (3, 2, 3), (4, 3, 2), (5, 1, 2), (6, 1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, e.nid FROM items i JOIN notes e ON e.u = i.x WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k);
-- step
INSERT INTO items VALUES (7, NULL, 2), (8, 2, 3);
UPDATE notes SET sid = 2 WHERE nid % 3 = 0;
-- step
DELETE FROM notes WHERE sid = 2;
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
UPDATE sites SET k = NULL WHERE sid % 3 = 0;
INSERT INTO notes VALUES (7, NULL, 2), (8, 3, 1);
INSERT INTO notes VALUES (9, 1, NULL), (10, 1, 1), (11, 1, NULL);
-- step
DELETE FROM sites WHERE k = 2;
-- step
UPDATE sites SET k = 2 WHERE k = 2;
INSERT INTO items VALUES (9, 3, 3), (10, 3, NULL);
-- step
INSERT INTO notes VALUES (12, 3, NULL), (13, NULL, 1), (14, 3, NULL);
