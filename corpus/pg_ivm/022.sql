-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE sites (sid int, k int, y int, z int);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO items VALUES (3, 1, NULL, 'c'), (2, 3, 2, 'b'), (2, NULL, 1, 'c'), (3, 3, NULL, 'c'), (2, 1, 3, NULL);
INSERT INTO sites VALUES (3, 3, 3, 3), (2, 1, 3, 3), (3, NULL, 2, 1), (1, 1, NULL, NULL), (2, 2, NULL, 2);
INSERT INTO notes VALUES (1, 2, 1, 2), (2, 2, 1, 1), (1, 3, 3, 2), (1, 3, NULL, 2), (1, 1, NULL, 1);
-- view v1
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
INSERT INTO items VALUES (2, 3, NULL, 'b'), (2, NULL, 2, 'c');
-- step
INSERT INTO items VALUES (1, 2, 3, 'a'), (2, 1, 1, 'a'), (3, 2, 3, 'a');
-- step
INSERT INTO sites VALUES (2, 2, 3, 3), (1, 2, 3, 3);
DELETE FROM items WHERE s = 'a';
INSERT INTO items VALUES (1, 3, 3, 'b'), (1, 1, 1, 'b');
INSERT INTO items VALUES (2, 2, 3, 'a'), (1, 1, 2, 'c');
-- step
INSERT INTO items VALUES (1, 2, NULL, 'a'), (2, 1, 2, 'c');
-- step
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
UPDATE sites SET z = 3 WHERE k = 1;
INSERT INTO sites VALUES (2, 3, 3, NULL), (3, 2, 3, 1);
INSERT INTO sites VALUES (2, 3, 1, 3), (1, 1, 2, 1), (1, 3, 1, 3);
-- step
UPDATE sites SET k = 3 WHERE k IS NULL;
-- step
DELETE FROM notes WHERE nid % 3 = 2;
UPDATE sites SET z = 3 WHERE sid % 3 = 1;
-- step
UPDATE sites SET y = NULL WHERE z IS NULL;
-- step
INSERT INTO notes VALUES (2, 1, 1, NULL), (3, 1, 3, 3), (1, 1, 1, NULL);
-- step
UPDATE notes SET u = 1 WHERE u = 3;
-- step
INSERT INTO notes VALUES (2, 3, 3, 1), (3, 2, 1, NULL), (1, 3, 3, 1);
UPDATE notes SET u = NULL WHERE u IS NULL;
-- step
UPDATE sites SET y = 2 WHERE sid % 3 = 0;
-- step
INSERT INTO items VALUES (3, NULL, NULL, NULL), (1, 2, 2, NULL), (2, NULL, NULL, NULL);
-- step
INSERT INTO items VALUES (1, 2, 2, 'a'), (3, 3, 3, 'c');
-- step
INSERT INTO notes VALUES (1, NULL, NULL, NULL), (2, 3, 1, 3), (3, NULL, NULL, NULL);
DELETE FROM sites WHERE y = 3;
-- step
INSERT INTO sites VALUES (3, 2, 2, 1), (2, 2, 2, 1);
UPDATE notes SET w = 2 WHERE u = 2;
-- step
DELETE FROM notes WHERE w = 1;
-- step
INSERT INTO notes VALUES (1, 3, 3, 2), (2, NULL, 2, 1);
-- step
INSERT INTO items VALUES (1, 1, NULL, 'a'), (1, 2, NULL, 'b');
UPDATE notes SET u = 3 WHERE nid % 3 = 2;
INSERT INTO notes VALUES (2, NULL, 2, 3), (3, 2, 3, 1);
INSERT INTO sites VALUES (1, 1, 2, NULL), (1, 1, 2, 1);
-- step
INSERT INTO items VALUES (2, 1, 1, 'c'), (3, 2, 2, NULL);
-- step
DELETE FROM sites WHERE z IS NULL;
-- step
INSERT INTO notes VALUES (2, 1, 1, 3), (2, 1, NULL, 3);
-- step
INSERT INTO sites VALUES (2, 1, 3, 1), (2, 3, 3, 2);
UPDATE items SET k = 1 WHERE x = 1;
UPDATE sites SET k = 3 WHERE sid % 3 = 2;
INSERT INTO items VALUES (2, NULL, 3, 'c'), (2, 2, 3, 'a');
-- step
INSERT INTO items VALUES (2, 1, 1, 'a'), (1, 2, NULL, 'a');
