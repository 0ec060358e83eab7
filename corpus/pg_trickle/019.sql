-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  | from_null | several_tables | several_tables to_null |  | rollback to_null |  |  | rollback |  |  |  | from_null several_tables |  |  | several_tables to_null | from_null | several_tables |  |  |  | several_tables | rollback | from_null several_tables | from_null | several_tables to_null | rollback several_tables to_null |  | several_tables to_null |  | from_null rollback | from_null |  |  | several_tables | several_tables |  |  |  |  |  |
-- setup
CREATE TABLE items (id int, k int, s text);
CREATE TABLE sites (sid int, k int, z int);
CREATE TABLE notes (nid int, sid int, u int, body text);
INSERT INTO items VALUES (NULL, -1, 'b'), (5, 2, 'B'), (5, 2, 'B');
INSERT INTO sites VALUES (2, 1, 3), (4, NULL, 0), (6, 1, -1), (4, NULL, 0);
INSERT INTO notes VALUES (4, 2, 3, 'B'), (NULL, 2, 2, 'B'), (6, NULL, NULL, 'B'), (NULL, 2, 2, 'B');
-- view v1 IMMEDIATE
SELECT nid, sid, u, body FROM (SELECT nid, sid, u, body FROM notes AS r1) AS r2 WHERE greatest(body, 'B') IS NOT NULL;
-- view v3 DIFFERENTIAL
SELECT id, k, 2 AS c1 FROM items;
-- step
INSERT INTO items VALUES (5, 2, 'B');
-- step
-- skip: v3
INSERT INTO notes VALUES (2, NULL, 0, 'ab'), (8, 1, -1, 'b'), (NULL, 0, NULL, NULL), (8, -1, -1, NULL);
-- step
-- skip: v3
DELETE FROM notes WHERE body IS NULL;
-- step
-- skip: v3
INSERT INTO notes VALUES (NULL, 0, NULL, NULL), (8, -1, -1, NULL);
-- step
-- skip: v1, v3
UPDATE sites SET sid = 1 WHERE sid = 2;
-- step
-- skip: v3
UPDATE notes SET sid = 1 WHERE nid = 2;
-- step
-- skip: v1
WITH written AS (DELETE FROM items WHERE id = 5 RETURNING 1) INSERT INTO items VALUES (7, 2, 'a');
UPDATE items SET k = 3 WHERE id IS NULL;
UPDATE sites SET k = 2 WHERE sid = 6;
-- step
BEGIN;
DELETE FROM notes WHERE nid IS NULL;
SAVEPOINT p;
UPDATE notes SET sid = 0, body = NULL WHERE nid = 8;
INSERT INTO items VALUES (NULL, NULL, 'B'), (NULL, 1, 'a'), (NULL, 0, 'ab');
RELEASE p;
UPDATE items SET k = 1 WHERE id = 7;
COMMIT;
-- step
-- skip: v1, v3
UPDATE sites SET sid = sid + 2 WHERE sid = 6;
DELETE FROM sites WHERE z = 0;
-- step
BEGIN;
UPDATE sites SET z = NULL WHERE sid = 1;
UPDATE sites SET sid = sid WHERE sid = 1;
ROLLBACK;
-- step
-- skip: v1
UPDATE items SET k = k + 2 WHERE k = 0;
-- step
-- skip: v1
INSERT INTO items VALUES (2, NULL, 'a');
-- step
BEGIN;
DELETE FROM items WHERE id IS NULL;
ROLLBACK;
INSERT INTO items VALUES (5, 1, 'a');
-- step
-- skip: v3
DELETE FROM notes WHERE u = 3;
-- step
-- skip: v3
INSERT INTO notes VALUES (4, 2, 3, 'B');
-- step
-- skip: v1, v3
UPDATE sites SET k = -1, z = 0 WHERE sid BETWEEN 1 AND 8;
-- step
WITH written AS (UPDATE notes SET body = 'ab' WHERE nid = 8 RETURNING 1) UPDATE items SET k = 2 WHERE k = 1;
-- step
BEGIN;
UPDATE sites SET sid = 5 WHERE sid = 8;
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (1, 2, 'a'), (4, 2, 'B'), ('oops', NULL, 'B');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sid = 5;
-- step
UPDATE notes SET body = NULL WHERE sid = 2;
INSERT INTO items VALUES (5, 2, 'a');
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id IS NULL;
-- step
-- skip: v1
INSERT INTO items VALUES (7, 2, 'a');
INSERT INTO sites VALUES (4, -1, 2);
-- step
-- skip: v1
DELETE FROM items WHERE k = 2;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (4, 0, 2);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (NULL, 2, 2);
-- step
-- skip: v3
INSERT INTO notes VALUES (2, NULL, NULL, 'a');
WITH written AS (DELETE FROM notes WHERE nid = 8 RETURNING 1) DELETE FROM sites WHERE sid BETWEEN 1 AND 4;
-- step
BEGIN;
INSERT INTO notes VALUES (7, 0, 3, NULL);
ROLLBACK;
INSERT INTO notes VALUES (5, 2, -1, 'ab');
-- step
-- skip: v1, v3
UPDATE sites SET sid = 4 WHERE sid IS NULL;
UPDATE items SET k = k + 2 WHERE id = 2;
DELETE FROM sites WHERE sid = 4;
INSERT INTO sites VALUES (4, 2, 2);
-- step
-- skip: v3
UPDATE notes SET sid = -1 WHERE nid = 6;
-- step
-- skip: v3
UPDATE sites SET sid = 2 WHERE sid = 4;
DELETE FROM sites WHERE sid = 2;
UPDATE notes SET body = NULL WHERE nid = 6;
-- step
BEGIN;
WITH written AS (DELETE FROM notes WHERE nid = 6 RETURNING 1) UPDATE items SET id = 4 WHERE id = 2;
UPDATE notes SET sid = NULL WHERE nid = 2;
ROLLBACK;
INSERT INTO sites VALUES (NULL, 1, 2), (3, -1, 2), (1, 1, -1);
-- step
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v3
BEGIN;
UPDATE sites SET sid = NULL WHERE z = 2;
UPDATE notes SET nid = 7 WHERE nid = 4;
COMMIT;
-- step
INSERT INTO notes VALUES (7, 2, 3, NULL);
-- step
BEGIN;
UPDATE items SET k = 2;
DELETE FROM items WHERE k = 2;
ROLLBACK;
-- step
-- skip: v1
UPDATE items SET k = 1 WHERE id = 2;
-- step
-- skip: v1
DELETE FROM items WHERE id = 2;
-- step
-- skip: v3
INSERT INTO notes VALUES (1, 2, 2, 'B');
INSERT INTO notes VALUES (1, 3, 2, 'b');
-- step
INSERT INTO sites VALUES (4, -1, -1);
INSERT INTO notes VALUES (5, NULL, NULL, NULL), (1, 1, 2, NULL), (3, 2, 1, NULL), (5, 1, -1, NULL);
INSERT INTO items VALUES (3, 2, NULL);
-- step
-- skip: v3
INSERT INTO notes VALUES (7, 3, -1, 'b');
DELETE FROM sites WHERE sid IS NULL;
-- step
-- skip: v3
INSERT INTO notes VALUES (1, NULL, 1, NULL), (1, 1, 2, 'B'), (1, -1, -1, NULL), (1, 1, 1, 'a');
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (3, -1, -1);
-- step
-- skip: v1
UPDATE items SET k = 1 WHERE id = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (NULL, 3, 'B');
-- step
-- skip: v1
UPDATE items SET k = k + -1 WHERE id IS NULL;
