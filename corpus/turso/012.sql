-- engine: turso
-- origin: grown
-- transitions: first_match | first_match | first_match | first_match | first_match | first_match | first_match | first_match | first_match | first_match
-- setup
CREATE TABLE items (id integer PRIMARY KEY, k int, x int, d date);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
-- view v1
SELECT DISTINCT r1.nid, r1.sid, r1.w, r1.u % 2 AS c1 FROM notes AS r1 WHERE r1.nid <= 3 UNION ALL SELECT r2.id AS nid, r2.x AS sid, r2.id AS w, r2.x AS c1 FROM items AS r2 WHERE r2.k = 2;
-- step
INSERT INTO notes VALUES (2, -2, 1, 3), (3, -2, 1, -1);
-- step
INSERT INTO notes VALUES (1, -2, 1, 3);
-- step
-- skip: v1
INSERT INTO notes VALUES (4, -2, 2, -1);
-- step
-- fails
INSERT INTO notes VALUES (6, -1, 3, 3), (7, -1, 0, 0), (4, -2, 2, -1);
INSERT INTO notes VALUES (6, -2, 2, -1), (7, -2, -1, 0);
-- step
-- skip: v1
INSERT INTO notes VALUES (9, 2, 2, 3);
-- step
-- skip: v1
INSERT INTO notes VALUES (11, -2, 2, 3);
-- step
-- skip: v1
UPDATE notes SET w = -1 WHERE nid = 7;
-- step
-- skip: v1
UPDATE notes SET w = 0 WHERE nid = 7;
-- step
UPDATE notes SET w = 2 WHERE nid = 7;
-- step
DELETE FROM notes WHERE w = -1;
