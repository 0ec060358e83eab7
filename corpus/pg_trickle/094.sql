-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 2, 3), (2, 3, NULL), (3, 1, 1), (4, NULL, 1), (5, 1, 1);
INSERT INTO stock VALUES (1, 2, NULL), (2, 1, 2), (3, NULL, NULL), (4, 1, 1);
INSERT INTO sites VALUES (1, 1), (2, 3), (3, 1), (4, 3), (5, 1);
INSERT INTO notes VALUES (1, 2, 1), (2, 2, 3), (3, 3, 2), (4, NULL, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid, o.id AS oid, j.id AS jid FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.k JOIN stock o ON o.k = t.k LEFT JOIN items j ON j.x = e.nid;
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
-- step
INSERT INTO stock VALUES (5, 3, 2), (6, NULL, NULL);
-- step
INSERT INTO notes VALUES (5, 2, 1), (6, 3, 3);
DELETE FROM notes WHERE sid = 1;
-- step
INSERT INTO stock VALUES (7, 3, 3), (8, 2, NULL);
-- step
UPDATE sites SET k = 3 WHERE k = 3;
UPDATE notes SET u = 1 WHERE u = 2;
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
DELETE FROM sites WHERE k = 1;
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 1;
