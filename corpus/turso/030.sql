-- engine: turso
-- origin: grown
-- transitions: first_match | first_match | first_match | first_match | first_match | first_match | rollback | rollback |  | first_match several_tables to_null | first_match several_tables to_null | extreme_removed first_match several_tables | extreme_removed first_match several_tables | from_null | from_null |  | several_tables | several_tables | several_tables |  |  | first_match several_tables | first_match several_tables | extreme_removed first_match from_null several_tables | extreme_removed first_match from_null several_tables | extreme_removed first_match from_null rollback several_tables |
-- setup
CREATE TABLE items (id int, k int NOT NULL CHECK (k <> -7), x int, PRIMARY KEY (id, x));
CREATE TABLE notes (nid int, u int NOT NULL CHECK (u <> -7), tag text, body text);
INSERT INTO notes VALUES (1, 1, 'a', 'ab'), (1, 1, 'b', 'ab'), (1, 1, 'ab', 'ab');
-- view v1
SELECT r1.nid, r1.u, r1.body FROM notes AS r1 UNION SELECT r2.nid, r2.u, r2.body FROM notes AS r2;
-- step
INSERT INTO notes VALUES (7, 3, NULL, 'ab'), (7, 3, 'B', 'ab');
-- step
INSERT INTO notes VALUES (3, 3, 'B', 'ab'), (NULL, 1, 'ab', 'b');
-- step
INSERT INTO notes VALUES (7, 2, 'B', NULL);
-- step
BEGIN;
INSERT INTO notes VALUES (4, 0, 'B', 'a'), (2, 2, 'ab', 'b');
-- step
UPDATE notes SET nid = nid + 1 WHERE nid BETWEEN 1 AND 3;
-- step
COMMIT;
INSERT INTO items VALUES (4, 1, 4);
DELETE FROM notes WHERE body = 'a';
-- step
-- skip: v1
BEGIN;
INSERT INTO items VALUES (2, -1, 1), (3, 3, 2);
-- step
ROLLBACK;
INSERT INTO items VALUES (1, -1, 3);
-- step
DELETE FROM notes WHERE nid = 7;
-- step
UPDATE notes SET body = 'B' WHERE nid = 2;
-- step
INSERT INTO items VALUES (1, 0, 4);
UPDATE notes SET body = NULL WHERE nid = 4;
-- step
DELETE FROM items WHERE id = 1;
INSERT INTO notes VALUES (8, 1, 'ab', 'b'), (3, 1, 'B', 'a');
-- step
INSERT INTO notes VALUES (9, 2, NULL, 'B');
-- step
UPDATE notes SET nid = 9 WHERE body = 'b';
-- step
INSERT INTO notes VALUES (NULL, 2, 'a', 'b');
-- step
UPDATE notes SET nid = nid + 2 WHERE nid = 2;
-- step
INSERT INTO notes VALUES (NULL, 3, 'b', 'B');
-- step
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1
INSERT INTO items VALUES (1, -1, 3), (2, -1, 2), (2, -1, 4), (4, -1, 5);
-- step
DELETE FROM notes WHERE nid IS NULL;
-- step
INSERT INTO notes VALUES (NULL, 1, NULL, 'a');
-- step
-- skip: v1
UPDATE notes SET body = body WHERE nid = 9;
INSERT INTO items VALUES (3, 2, 3), (4, 2, 1), (3, 2, 2);
-- step
INSERT INTO notes VALUES (8, 2, NULL, 'b'), (7, 2, 'B', 'a');
-- step
UPDATE notes SET nid = 10;
-- step
UPDATE notes SET body = 'a' WHERE nid = 10;
-- step
DELETE FROM items WHERE id = 1;
BEGIN;
INSERT INTO items VALUES (2, 2, 3);
-- refresh
ROLLBACK;
INSERT INTO notes VALUES (10, 2, 'a', 'B'), (11, 1, 'a', 'B'), (3, 1, 'b', 'B');
-- step
UPDATE items SET k = 3 WHERE id = 3;
