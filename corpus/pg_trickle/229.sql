-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (1, 3), (2, 2), (1, 3), (2, 3);
INSERT INTO sites VALUES (2, 2, 1), (3, NULL, 2), (2, 1, 2), (1, NULL, 2), (2, 2, 3);
INSERT INTO notes VALUES (2, 2, 3), (3, 1, 2), (3, 3, NULL), (2, 1, 3), (2, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT i.id, t.sid, e.nid FROM items i JOIN sites t ON i.k = t.k LEFT JOIN notes e ON e.u = t.y;
-- step
DELETE FROM sites WHERE k = 3;
-- step
INSERT INTO notes VALUES (2, 2, NULL), (1, 1, 2);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
DELETE FROM sites WHERE sid % 3 = 0;
INSERT INTO notes VALUES (3, 1, 1), (1, 1, 1);
INSERT INTO sites VALUES (2, 2, 3), (1, NULL, 3);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = 1 WHERE k = 3;
UPDATE sites SET k = 3 WHERE y = 3;
-- step
DELETE FROM sites WHERE k IS NULL;
