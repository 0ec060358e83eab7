-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (3, 3, 2), (2, NULL, NULL), (3, 1, 3), (2, NULL, 1), (1, 3, 2);
INSERT INTO sites VALUES (3, 3), (3, 1), (3, 3), (3, 1);
INSERT INTO notes VALUES (2, 2, 2), (3, 3, 3), (1, NULL, 3), (1, 1, 2);
-- view v1 IMMEDIATE
SELECT i.id, e.nid FROM items i JOIN notes e ON e.u = i.x WHERE NOT EXISTS (SELECT 1 FROM sites t WHERE t.k = i.k);
-- step
UPDATE items SET k = 3 WHERE k = 2;
INSERT INTO items VALUES (1, 2, 1), (3, 1, 1);
-- step
UPDATE sites SET k = 2 WHERE k = 3;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
UPDATE sites SET k = 1 WHERE k = 1;
UPDATE notes SET sid = 2 WHERE sid IS NULL;
DELETE FROM notes WHERE sid = 3;
-- step
INSERT INTO sites VALUES (3, 3), (3, 3), (2, 3);
INSERT INTO items VALUES (1, 3, NULL), (1, 2, 1);
-- step
INSERT INTO items VALUES (2, 1, 2), (3, NULL, 2), (2, 1, 2);
INSERT INTO items VALUES (2, 1, NULL), (2, 3, 1), (1, 1, NULL);
-- step
INSERT INTO items VALUES (2, 3, 1), (3, 1, 3);
UPDATE notes SET sid = 1 WHERE sid = 1;
INSERT INTO items VALUES (2, NULL, NULL), (3, 2, 2);
DELETE FROM items WHERE k = 3;
