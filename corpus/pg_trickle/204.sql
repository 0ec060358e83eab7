-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 3, 3, 'a'), (2, 3, 2, 'a'), (3, NULL, 1, 'a'), (4, 3, 1, 'b'), (5, 3, 3, 'a');
INSERT INTO sites VALUES (1, 2, 2, 2), (2, 1, 3, 3), (3, 3, 1, 2), (4, 2, 3, NULL), (5, NULL, 2, 1), (6, 2, 2, 2);
INSERT INTO notes VALUES (1, NULL, 2, 3), (2, 1, 3, 2), (3, 3, 3, 2), (4, 1, NULL, 3), (5, NULL, 2, 3);
-- view v1 IMMEDIATE
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
UPDATE notes SET w = 2 WHERE w IS NULL;
-- step
INSERT INTO items VALUES (6, 2, 2, 'a'), (7, NULL, 2, NULL);
UPDATE items SET s = NULL WHERE id % 3 = 0;
-- step
INSERT INTO sites VALUES (7, NULL, 1, 1), (8, 3, 1, 2);
-- step
UPDATE notes SET u = 1 WHERE sid = 2;
-- step
INSERT INTO notes VALUES (6, 1, 3, 1), (7, NULL, 1, 2), (8, 1, 3, 1);
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (8, 1, 3, NULL), (9, 2, 3, NULL), (10, 1, 3, NULL);
-- step
INSERT INTO sites VALUES (9, NULL, NULL, 2), (10, NULL, 2, NULL);
-- step
INSERT INTO items VALUES (11, NULL, 1, NULL), (12, 3, 1, 'a'), (13, NULL, 1, NULL);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
UPDATE notes SET w = 3 WHERE w = 1;
-- step
DELETE FROM notes WHERE u = 3;
UPDATE sites SET z = 2 WHERE y IS NULL;
