-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 2, 1, NULL), (2, 3, NULL, 'c'), (3, 1, 2, 'c'), (4, 1, 1, 'b'), (5, 3, NULL, 'c');
INSERT INTO sites VALUES (1, 1, 2, NULL), (2, 3, NULL, 1), (3, NULL, NULL, 3), (4, 1, 2, 2), (5, 1, 2, 2);
INSERT INTO notes VALUES (1, 3, NULL, 3), (2, NULL, NULL, 3), (3, 2, 2, 1), (4, NULL, 2, 2), (5, 2, 2, 2);
-- view v1 DIFFERENTIAL
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
INSERT INTO notes VALUES (6, 2, NULL, NULL), (7, 3, 1, 3);
INSERT INTO items VALUES (6, 2, 1, 'b'), (7, 1, NULL, 'a'), (8, 2, 1, 'b');
-- step
UPDATE sites SET z = 3 WHERE k = 2;
INSERT INTO sites VALUES (6, NULL, 1, NULL), (7, 3, 1, 3);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
INSERT INTO notes VALUES (8, 1, 2, 1), (9, 3, NULL, 2), (10, 1, 2, 1);
-- step
UPDATE notes SET u = 3 WHERE sid = 2;
INSERT INTO notes VALUES (11, NULL, 2, 3), (12, NULL, 2, 1);
-- step
INSERT INTO items VALUES (9, 3, 2, 'a'), (10, 3, 1, 'c');
INSERT INTO notes VALUES (13, 3, 3, NULL), (14, 2, NULL, 2), (15, 3, 3, NULL);
