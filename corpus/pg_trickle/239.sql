-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 3, 3), (2, 2, 3), (3, NULL, 1), (4, NULL, 2), (5, 2, 1);
INSERT INTO sites VALUES (1, 3), (2, 2), (3, 2);
INSERT INTO notes VALUES (1, 3, NULL), (2, NULL, 3), (3, 2, 1), (4, 3, 2), (5, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT q.id, e.nid FROM notes e LEFT JOIN (SELECT i.id, i.x FROM items i WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k)) q ON e.u = q.x;
-- step
UPDATE sites SET k = 2 WHERE k = 1;
-- step
DELETE FROM sites WHERE k = 1;
