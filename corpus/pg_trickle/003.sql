-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables truncate | several_tables truncate | to_null | last_match several_tables | first_match | first_match |  | first_match from_null key_changed last_match |  | last_match several_tables to_null | first_match last_match to_null | several_tables | last_match several_tables |  |  | from_null |  | first_match last_match | from_null several_tables | first_match several_tables | to_null |  | first_match from_null last_match several_tables | rollback several_tables to_null
-- setup
CREATE TABLE items (id int, k int, s text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, body text);
INSERT INTO items VALUES (3, 3, 'B'), (1, 1, 'B'), (1, 1, 'ab'), (1, 2, 'ab'), (7, 1, 'ab'), (1, 1, 'B');
INSERT INTO notes VALUES (4, 0, NULL, 1, NULL), (5, 2, 2, -1, NULL), (3, NULL, -1, 0, NULL);
-- view v1 FULL
SELECT * FROM items WHERE id = k AND coalesce(((CAST(row(k, s) AS text)) = 'b'), FALSE);
-- view v2 IMMEDIATE
SELECT r1.nid, r1.sid, r1.w FROM notes AS r1 WHERE r1.body IS NULL;
-- step
-- skip: v1
BEGIN;
TRUNCATE notes;
-- step
INSERT INTO items VALUES (1, 1, NULL);
ROLLBACK;
-- step
-- skip: v1
BEGIN;
DELETE FROM items WHERE id = 7;
UPDATE items SET k = NULL WHERE k = 2;
COMMIT;
INSERT INTO notes VALUES (1, 1, 2, 3, NULL);
-- refresh
UPDATE items SET k = k WHERE id = 3;
-- step
-- skip: v1
UPDATE notes SET w = 1 WHERE w = -1;
UPDATE items SET k = k + 1 WHERE id = 1;
UPDATE notes SET w = w WHERE nid = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (7, 3, 'a');
INSERT INTO items VALUES (3, 2, NULL);
UPDATE items SET id = 2 WHERE id = 1;
DELETE FROM notes WHERE nid = 4;
-- step
INSERT INTO items VALUES (10, 10, 'B');
INSERT INTO notes VALUES (2, 1, 0, 2, NULL);
-- step
-- skip: v1
INSERT INTO notes VALUES (4, NULL, -1, NULL, 'b'), (8, NULL, 0, 1, 'b'), (6, NULL, 3, 1, 'B');
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (3, 3, 'B'), (7, 3, 'a');
UPDATE items SET s = 'a' WHERE id = 3;
DELETE FROM items WHERE id = 10;
INSERT INTO items VALUES (11, 10, 'B');
INSERT INTO items VALUES (-1, 1, NULL);
UPDATE notes SET nid = 11 WHERE nid = 4;
INSERT INTO notes VALUES (10, -1, 2, 1, NULL);
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 6;
-- step
WITH written AS (DELETE FROM items WHERE id = 2 RETURNING 1) UPDATE notes SET body = NULL WHERE nid BETWEEN 10 AND 11;
-- step
-- skip: v1
DELETE FROM items WHERE id = 3;
UPDATE items SET id = NULL WHERE id = -1;
DELETE FROM items WHERE s IS NULL;
INSERT INTO items VALUES (3, 10, 'ab');
INSERT INTO items VALUES (10, 3, 'B');
DELETE FROM items WHERE id = 11;
INSERT INTO items VALUES (3, 11, 'a');
BEGIN;
INSERT INTO notes VALUES (9, 1, 2, 1, NULL);
DELETE FROM notes WHERE nid = 11;
COMMIT;
-- step
-- skip: v2
INSERT INTO items VALUES (3, NULL, 'B'), (1, NULL, 'a'), (4, NULL, 'b'), (3, NULL, 'a');
UPDATE notes SET body = 'a' WHERE nid = 8;
-- step
-- skip: v1
DELETE FROM items WHERE id = 3;
INSERT INTO notes VALUES (11, 1, 0, NULL, NULL);
-- step
-- skip: v1
DELETE FROM notes WHERE sid IS NULL;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, NULL, -1, 0, NULL), (8, NULL, 0, 1, 'a');
-- step
-- skip: v1
UPDATE notes SET body = 'b' WHERE nid = 1;
-- step
INSERT INTO notes VALUES (7, 1, 2, 1, NULL);
-- step
-- skip: v1
UPDATE notes SET sid = sid WHERE nid BETWEEN 7 AND 9;
INSERT INTO items VALUES (7, 1, 'B');
UPDATE items SET s = 'ab' WHERE id = 1;
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (7, 1, 'B');
WITH written AS (DELETE FROM notes WHERE nid = 3 RETURNING 1) INSERT INTO notes VALUES (13, 2, -1, 1, NULL);
-- step
BEGIN;
DELETE FROM items WHERE id = 7;
DELETE FROM items WHERE id = 10;
UPDATE notes SET body = 'ab' WHERE nid = 2;
COMMIT;
-- step
BEGIN;
INSERT INTO items VALUES (-1, -1, 'ab');
SAVEPOINT p;
DELETE FROM items WHERE k = -1;
-- refresh
ROLLBACK TO p;
INSERT INTO notes VALUES (3, 3, 0, 2, NULL);
COMMIT;
-- step
-- skip: v1
DELETE FROM items WHERE id = -1;
UPDATE notes SET sid = NULL WHERE sid = 3;
UPDATE notes SET w = 2 WHERE nid = 10;
INSERT INTO notes VALUES (12, 3, 2, 1, NULL);
-- step
-- fails
INSERT INTO notes VALUES (6, NULL, NULL, NULL, 'B'), (14, 2, 3, 1, 'b'), ('oops', NULL, 3, 1, NULL);
-- step
UPDATE notes SET body = 'a';
INSERT INTO items VALUES (2, 2, 'b');
UPDATE items SET id = 4 WHERE id = 2;
-- step
BEGIN;
DELETE FROM items WHERE s = 'b';
INSERT INTO notes VALUES (4, 2, 1, 2, NULL);
ROLLBACK;
UPDATE notes SET body = NULL WHERE nid = 2;
