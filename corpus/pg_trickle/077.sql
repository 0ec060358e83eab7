-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  | from_null | several_tables | several_tables to_null |  | rollback to_null |  |
-- mode: DIFFERENTIAL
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
