-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables to_null | first_match several_tables to_null | last_match to_null | first_match several_tables |  | last_match to_null | last_match | first_match | extreme_removed first_match last_match | extreme_removed first_match last_match | first_match from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (3, 3, 'a'), (2, 3, 'a'), (4, 3, 'a'), (1, 1, 'a');
INSERT INTO notes VALUES (3, 3, 3);
-- view v2 DIFFERENTIAL
SELECT k, max(s) AS c1 FROM items GROUP BY k;
-- step
BEGIN;
INSERT INTO items VALUES (-1, 1, 'a');
INSERT INTO notes VALUES (1, 3, 3);
UPDATE notes SET sid = NULL WHERE nid = 3;
-- step
INSERT INTO items VALUES (9, -1, 'a'), (8, 3, 'a'), (5, NULL, 'a'), (7, 3, 'a');
COMMIT;
-- step
UPDATE notes SET sid = NULL WHERE sid = 3;
UPDATE items SET s = 'B' WHERE id = 9;
-- step
INSERT INTO notes VALUES (2, 2, 2);
INSERT INTO items VALUES (10, 2, 'a');
-- step
DELETE FROM items WHERE id = 8;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 3;
UPDATE notes SET u = NULL WHERE u = 2;
-- step
UPDATE items SET k = k + -1 WHERE id = 10;
INSERT INTO items VALUES (12, 3, 'B');
-- step
-- skip: v2
INSERT INTO notes VALUES (3, 3, 3);
-- step
DELETE FROM items WHERE s = 'a';
-- step
INSERT INTO items VALUES (3, 3, 'a'), (2, 3, 'a'), (4, 3, 'a'), (1, 1, 'a'), (-1, 1, 'a'), (5, NULL, 'a'), (7, 3, 'a'), (10, 1, 'a');
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE notes SET sid = 3, u = -1 WHERE nid = 1;
UPDATE items SET k = 1 WHERE id = 4;
