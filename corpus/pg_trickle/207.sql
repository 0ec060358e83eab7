-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int, z int);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO items VALUES (3, 3, 2, NULL), (1, 2, 1, 'a'), (2, NULL, 1, NULL), (3, 1, 2, 'a'), (3, 3, NULL, 'a');
INSERT INTO sites VALUES (1, 1, 2, NULL), (1, 1, 2, 3), (1, 1, 1, 1), (1, 2, 3, NULL);
INSERT INTO notes VALUES (3, 1, 1, 3), (2, 3, 1, NULL), (3, 1, NULL, 1), (3, 2, NULL, 2), (1, 1, 1, 3);
-- view v1 IMMEDIATE
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
INSERT INTO items VALUES (3, 3, 3, 'a'), (3, NULL, 3, 'a');
UPDATE sites SET z = 3 WHERE sid % 3 = 2;
UPDATE notes SET u = 1 WHERE nid % 3 = 0;
INSERT INTO notes VALUES (3, 1, NULL, NULL), (1, NULL, NULL, 1);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 0;
UPDATE items SET x = 2 WHERE s IS NULL;
-- step
INSERT INTO items VALUES (3, NULL, 2, 'c'), (1, NULL, 3, NULL);
-- step
INSERT INTO items VALUES (3, 1, 1, 'a'), (2, 3, 3, 'c'), (3, 1, 1, 'a');
-- step
INSERT INTO items VALUES (1, 3, 3, 'a'), (3, 1, 2, 'c');
UPDATE notes SET w = NULL WHERE w = 2;
-- step
DELETE FROM notes WHERE u = 3;
UPDATE notes SET u = 3 WHERE nid % 3 = 1;
INSERT INTO items VALUES (2, 1, 1, 'c'), (1, 2, 3, 'b');
UPDATE sites SET y = NULL WHERE sid % 3 = 0;
-- step
INSERT INTO items VALUES (2, 3, 1, 'b'), (2, 1, NULL, 'b'), (2, 3, 1, 'b');
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
-- step
UPDATE sites SET y = 2 WHERE z = 3;
-- step
INSERT INTO items VALUES (3, 2, NULL, 'a'), (3, 2, 2, 'a');
INSERT INTO notes VALUES (3, 2, 3, 1), (2, 3, 3, 2);
-- step
UPDATE notes SET sid = NULL WHERE u = 3;
-- step
UPDATE items SET s = 'c' WHERE s = 'a';
DELETE FROM items WHERE x = 1;
DELETE FROM notes WHERE w IS NULL;
INSERT INTO notes VALUES (3, 3, 3, 2), (1, 3, 1, 2);
-- step
INSERT INTO items VALUES (2, 3, 1, 'b'), (1, 3, NULL, NULL);
INSERT INTO items VALUES (2, 2, 2, NULL), (2, 1, NULL, NULL), (1, 2, 2, NULL);
-- step
UPDATE sites SET k = 3 WHERE k = 3;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO notes VALUES (3, NULL, NULL, 2), (2, NULL, 3, 2), (3, NULL, NULL, 2);
-- step
UPDATE sites SET y = 2 WHERE z IS NULL;
UPDATE notes SET w = 2 WHERE sid = 3;
-- step
INSERT INTO notes VALUES (3, 2, NULL, 3), (1, 1, 1, 1), (1, 2, NULL, 3);
-- step
INSERT INTO notes VALUES (1, 1, 1, 3), (1, 1, 1, 2);
-- step
UPDATE notes SET u = 1 WHERE u IS NULL;
UPDATE notes SET u = 2 WHERE u = 2;
-- step
UPDATE sites SET y = 2 WHERE k = 3;
-- step
INSERT INTO notes VALUES (3, 2, 3, NULL), (2, 3, NULL, 2), (1, 2, 3, NULL);
UPDATE notes SET w = 2 WHERE nid % 3 = 2;
-- step
DELETE FROM sites WHERE k = 1;
-- step
UPDATE sites SET z = 2 WHERE sid % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
