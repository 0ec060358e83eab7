-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (2, 1, NULL), (1, 3, 3), (3, 3, NULL), (2, 3, 2), (3, 2, NULL);
INSERT INTO stock VALUES (1, 3, 3), (2, 1, 3), (2, 2, 3), (1, 1, 1), (1, NULL, NULL);
INSERT INTO sites VALUES (3, NULL), (3, 1), (1, 1), (3, NULL);
INSERT INTO notes VALUES (2, 2, 1), (2, 3, 2), (1, 3, 1), (3, 1, 1), (3, NULL, NULL);
-- view v1 IMMEDIATE
SELECT i.id, t.sid, e.nid, o.id AS oid, j.id AS jid FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.k JOIN stock o ON o.k = t.k LEFT JOIN items j ON j.x = e.nid;
-- step
INSERT INTO stock VALUES (3, NULL, 3), (1, 1, 3);
-- step
UPDATE stock SET x = 1 WHERE x IS NULL;
-- step
UPDATE sites SET k = NULL WHERE k IS NULL;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
UPDATE items SET x = NULL WHERE k = 1;
-- step
INSERT INTO notes VALUES (1, 1, 1), (2, 2, 1);
INSERT INTO stock VALUES (3, 2, NULL), (2, 1, 2);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
UPDATE sites SET k = 3 WHERE k = 2;
INSERT INTO notes VALUES (2, 3, 1), (2, NULL, NULL);
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
