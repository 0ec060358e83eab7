-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int, z int);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO items VALUES (1, NULL, 2, 'c'), (1, 3, NULL, NULL), (1, 2, NULL, 'b'), (3, NULL, 2, 'c'), (3, 1, 1, 'a'), (2, NULL, 2, 'c');
INSERT INTO sites VALUES (2, 3, 2, 1), (3, 3, 1, 1), (1, NULL, 2, 1), (2, 2, NULL, NULL);
INSERT INTO notes VALUES (1, 2, 2, 3), (3, 3, NULL, 2), (2, 2, NULL, 2), (1, 3, 2, 2), (1, 3, 2, 3);
-- view v1 DIFFERENTIAL
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
INSERT INTO sites VALUES (1, NULL, NULL, 1), (2, NULL, 1, 3);
-- step
UPDATE items SET s = NULL WHERE id % 3 = 0;
-- step
INSERT INTO notes VALUES (1, NULL, NULL, 3), (1, 3, NULL, 3), (3, NULL, NULL, 3);
INSERT INTO sites VALUES (2, 2, 3, NULL), (2, 3, NULL, 3);
-- step
INSERT INTO sites VALUES (2, NULL, 3, NULL), (2, 2, 1, 3);
-- step
INSERT INTO notes VALUES (3, 2, 1, 2), (2, 3, 3, 2);
UPDATE items SET k = NULL WHERE x = 3;
-- step
DELETE FROM notes WHERE nid % 3 = 0;
-- step
UPDATE sites SET k = 3 WHERE sid % 3 = 1;
-- step
UPDATE notes SET u = NULL WHERE nid % 3 = 1;
INSERT INTO items VALUES (3, 2, 2, 'b'), (2, NULL, 2, 'c'), (1, 2, 2, 'b');
-- step
INSERT INTO sites VALUES (3, NULL, 3, 1), (3, NULL, 3, NULL);
UPDATE notes SET sid = 3 WHERE nid % 3 = 1;
INSERT INTO items VALUES (3, 2, 2, 'b'), (1, NULL, 3, 'c'), (3, 2, 2, 'b');
UPDATE notes SET w = 1 WHERE w = 3;
-- step
DELETE FROM notes WHERE nid % 3 = 0;
UPDATE sites SET k = 2 WHERE y = 3;
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
INSERT INTO notes VALUES (3, 1, 2, 2), (3, 1, 3, 3);
INSERT INTO notes VALUES (2, 3, 1, NULL), (3, 1, 2, 2);
DELETE FROM notes WHERE nid % 3 = 2;
-- step
UPDATE items SET x = 2 WHERE k = 1;
