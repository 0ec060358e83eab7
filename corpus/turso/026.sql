-- engine: turso
-- origin: grown
-- transitions: several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null |  |  |  |  | from_null several_tables | from_null several_tables | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, d date);
CREATE TABLE sites (sid int PRIMARY KEY, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (2, 2, 'a', '1995-01-31'), (4, 0, 'b', '1996-02-29');
INSERT INTO sites VALUES (2, NULL, -1), (3, 2, NULL), (5, 0, 2);
INSERT INTO notes VALUES (3, 1, 2, 3), (2, 1, 2, 2);
-- view v3
SELECT DISTINCT nid, sid, w, u % 2 AS c1 FROM notes WHERE ((u + sid) > 0) IS NOT NULL;
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v3
UPDATE items SET s = 'b', x = NULL WHERE id = 2;
-- step
-- skip: v3
UPDATE notes SET w = w WHERE nid = 2;
DELETE FROM items WHERE id = 4;
-- step
UPDATE notes SET u = NULL WHERE nid = 3;
-- step
DELETE FROM notes WHERE nid = 2;
-- step
INSERT INTO notes VALUES (4, NULL, NULL, 0);
INSERT INTO notes VALUES (2, 2, 2, 3);
-- step
-- skip: v3
INSERT INTO sites VALUES (6, 2, NULL);
-- step
-- reconnect
DELETE FROM items WHERE id = 2;
-- step
-- skip: v3
INSERT INTO items VALUES (2, NULL, 'b', '1995-01-31');
DELETE FROM items WHERE id = 2;
UPDATE sites SET big = 1 WHERE sid = 6;
-- step
-- skip: v3
UPDATE sites SET big = big + -1 WHERE sid = 6;
INSERT INTO sites VALUES (7, 1, -1);
-- step
UPDATE notes SET sid = 1 WHERE sid IS NULL;
INSERT INTO notes VALUES (7, 2, 0, 1);
