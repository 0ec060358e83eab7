-- engine: turso
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | last_match | last_match |  | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int CHECK (k <> -7), x int, s text, n numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int NOT NULL CHECK (sid <> -7), w int);
INSERT INTO items VALUES (4, 1, 2, NULL, 2.25), (3, 0, 2, 'a', 2.25), (6, 2, 2, 'a', -1.50), (7, 1, 2, 'ab', NULL);
INSERT INTO notes VALUES (1, 2, 2), (4, -1, 1), (2, 0, 1), (3, 1, 1);
-- view v1
SELECT DISTINCT r1.nid, r1.sid FROM notes AS r1 UNION SELECT r2.x AS nid, r2.id AS sid FROM items AS r2 WHERE r2.x > 1;
-- step
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM notes WHERE nid = 2;
-- step
INSERT INTO notes VALUES (2, -1, 1);
-- step
INSERT INTO notes VALUES (8, 2, 3);
-- step
INSERT INTO items VALUES (3, 3, 2, 'b', 0.00);
-- step
INSERT INTO notes VALUES (7, 3, 2);
-- step
UPDATE notes SET sid = 2 WHERE nid = 7;
-- step
UPDATE notes SET sid = 1 WHERE sid = -1;
-- step
INSERT INTO items VALUES (5, 3, 0, 'a', NULL);
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1
UPDATE items SET k = -1 WHERE k = 3;
-- step
DELETE FROM notes WHERE nid = 4;
-- step
BEGIN;
INSERT INTO notes VALUES (5, 5, 1);
