-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 1, 2), (2, 3, 3), (3, NULL, 3);
INSERT INTO stock VALUES (1, NULL, 2), (2, 3, 3), (3, 1, 3), (4, 1, 1), (5, 3, 1);
INSERT INTO sites VALUES (1, 2), (2, 2), (3, 1), (4, 2);
INSERT INTO notes VALUES (1, 2, 1), (2, 1, 3), (3, 2, 1), (4, NULL, 2), (5, 1, 1);
-- view v1 DIFFERENTIAL
SELECT q.id, e.nid, t.sid FROM (SELECT i.id, i.x FROM items i WHERE EXISTS (SELECT 1 FROM stock o WHERE o.k = i.k)) q JOIN notes e ON e.u = q.x FULL JOIN sites t ON t.k = e.u;
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
UPDATE notes SET u = NULL WHERE sid = 3;
