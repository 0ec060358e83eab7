-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int, z int);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO items VALUES (3, 3, 1, NULL), (1, 3, 2, 'c'), (2, NULL, 3, 'a'), (3, 3, 1, 'a'), (2, 2, 1, 'b');
INSERT INTO sites VALUES (1, 2, 1, 1), (3, NULL, NULL, 3), (1, 3, NULL, 2);
INSERT INTO notes VALUES (2, 2, 1, 3), (2, 2, 3, 2), (3, NULL, 1, NULL);
-- view v1 DIFFERENTIAL
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
INSERT INTO sites VALUES (2, 1, 3, 3), (2, NULL, 1, 2), (3, 1, 3, 3);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
INSERT INTO notes VALUES (2, 1, NULL, 1), (1, NULL, 1, NULL), (3, 1, NULL, 1);
UPDATE sites SET y = 2 WHERE z = 2;
-- step
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM notes WHERE u = 1;
INSERT INTO notes VALUES (1, 1, 3, 3), (1, 2, 1, 3);
-- step
UPDATE items SET s = 'b' WHERE k = 3;
-- step
INSERT INTO sites VALUES (3, 3, 1, 2), (1, 1, 1, 2);
-- step
INSERT INTO sites VALUES (3, NULL, 1, 1), (2, 3, NULL, 2);
-- step
INSERT INTO notes VALUES (1, NULL, 1, 1), (3, 1, 2, 3);
-- step
UPDATE notes SET u = 1 WHERE u = 2;
-- step
DELETE FROM notes WHERE w IS NULL;
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
UPDATE sites SET k = NULL WHERE z IS NULL;
UPDATE items SET s = 'c' WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (2, 1, 2, 3), (1, 1, 3, 2);
