-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 3, 1, 'b'), (2, 2, 2, NULL), (3, 1, 2, 'c'), (4, 3, 1, 'b');
INSERT INTO sites VALUES (1, 3, NULL, 1), (2, 3, 1, 1), (3, 3, 1, 2);
INSERT INTO notes VALUES (1, NULL, 3, 2), (2, NULL, NULL, NULL), (3, 1, 3, 1), (4, 2, 1, 3);
-- view v1
SELECT i.x, sum(e.w) AS s FROM items i JOIN sites t ON i.k = t.k JOIN notes e ON e.u = t.y WHERE t.z < 3 GROUP BY i.x;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 0;
UPDATE items SET s = 'c' WHERE s = 'a';
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO sites VALUES (4, 2, 2, NULL), (5, 2, 1, 2);
DELETE FROM items WHERE k = 3;
UPDATE sites SET y = NULL WHERE y = 2;
-- step
UPDATE notes SET sid = 3 WHERE w IS NULL;
DELETE FROM sites WHERE k = 1;
-- step
UPDATE sites SET y = NULL WHERE y = 1;
INSERT INTO items VALUES (5, 2, 1, 'a'), (6, 1, NULL, NULL);
UPDATE notes SET sid = 3 WHERE sid = 3;
UPDATE sites SET z = 1 WHERE sid % 3 = 2;
-- step
UPDATE notes SET sid = 2 WHERE w = 1;
-- step
UPDATE notes SET sid = NULL WHERE nid % 3 = 0;
