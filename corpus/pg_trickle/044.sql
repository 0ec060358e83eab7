-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 2, NULL), (2, NULL, 3), (3, 1, 2), (4, 3, 2), (5, NULL, NULL), (6, 2, NULL);
INSERT INTO stock VALUES (1, NULL, 2), (2, 2, 2), (3, 3, 1);
INSERT INTO sites VALUES (1, 3), (2, 2), (3, 3), (4, NULL), (5, 1);
INSERT INTO notes VALUES (1, 1, 3), (2, 3, 1), (3, NULL, 3), (4, 2, 1), (5, 3, 1);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, e.nid, o.id AS oid, j.id AS jid FROM items i JOIN items j ON j.id = i.id JOIN sites t ON i.k = t.k JOIN stock o ON o.k = t.k LEFT JOIN notes e ON e.u = i.x;
-- step
UPDATE items SET k = NULL WHERE x = 1;
-- step
INSERT INTO sites VALUES (11, NULL), (12, NULL), (13, NULL);
UPDATE stock SET x = 2 WHERE k = 2;
-- step
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
UPDATE sites SET k = NULL WHERE k = 2;
UPDATE sites SET k = NULL WHERE k = 2;
-- step
INSERT INTO stock VALUES (4, 2, 1), (5, 1, NULL);
-- step
DELETE FROM items WHERE id % 3 = 2;
