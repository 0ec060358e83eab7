-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  | key_changed | to_null |  | rollback several_tables | several_tables |  |  |  |  | several_tables to_null |  | several_tables truncate |  |  |  |  | to_null |  | several_tables | from_null |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, n numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, body text);
INSERT INTO items VALUES (3, 10.00), (5, 10.00), (2, 10.00), (6, 1.00);
INSERT INTO notes VALUES (3, 2, 'ab'), (2, -1, 'a'), (4, 1, 'B'), (1, 1, 'B'), (7, 3, 'B');
-- view v1 AUTO
SELECT r1.nid, r1.sid, r1.body FROM notes AS r1 UNION ALL SELECT r2.nid, r2.sid, r2.body FROM notes AS r2;
-- view v2 AUTO
WITH w1 AS (SELECT id, n FROM items) SELECT id, n FROM w1;
-- step
-- skip: v2
INSERT INTO notes VALUES (6, 3, 'ab');
-- step
UPDATE notes SET body = 'a' WHERE nid = 1;
-- step
-- skip: v2
UPDATE notes SET nid = 8 WHERE nid = 2;
-- step
-- skip: v2
UPDATE notes SET body = NULL WHERE nid = 4;
-- step
-- skip: v2
INSERT INTO notes VALUES (2, NULL, 'a');
-- step
BEGIN;
UPDATE notes SET sid = 0 WHERE sid = 3;
-- refresh
ROLLBACK;
DELETE FROM items WHERE id = 2;
-- step
BEGIN;
UPDATE notes SET body = body WHERE body = 'a';
SAVEPOINT p;
UPDATE notes SET body = 'ab' WHERE nid = 3;
UPDATE notes SET body = 'a' WHERE nid = 3;
ROLLBACK TO p;
DELETE FROM items WHERE id = 3;
COMMIT;
-- step
-- skip: v1
INSERT INTO items VALUES (2, 1.00);
-- refresh
-- step
-- skip: v2
INSERT INTO notes VALUES (10, 0, 'a');
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 1.00);
INSERT INTO items VALUES (7, 2.25);
INSERT INTO items VALUES (4, 0.00), (3, 2.25);
-- step
-- skip: v2
INSERT INTO notes VALUES (1, 3, 'ab');
-- step
DELETE FROM items WHERE id = 1;
UPDATE items SET n = 10.00 WHERE id = 7;
UPDATE notes SET body = NULL WHERE nid = 2;
-- step
-- skip: v1
INSERT INTO items VALUES (10, 2.25);
-- step
DELETE FROM items WHERE id = 7;
TRUNCATE items, notes;
-- step
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,
-- step
-- skip: v1
DELETE FROM items WHERE n IS NULL;
-- step
-- skip: v1
INSERT INTO items VALUES (4, -1.50);
-- step
-- skip: v2
INSERT INTO notes VALUES (2, 3, 'ab'), (4, 1, NULL);
-- step
-- skip: v2
UPDATE notes SET sid = NULL WHERE nid = 2;
DELETE FROM notes WHERE nid = 2;
INSERT INTO notes VALUES (1, 2, NULL), (5, 0, 'a'), (2, NULL, 'b');
-- step
-- skip: v1
DELETE FROM items WHERE id = 4;
-- step
BEGIN;
INSERT INTO notes VALUES (3, 1, 'ab');
SAVEPOINT p;
INSERT INTO items VALUES (3, 0.50);
INSERT INTO items VALUES (1, 1.00);
RELEASE p;
INSERT INTO notes VALUES (8, 1, NULL), (9, 3, 'a');
COMMIT;
-- step
-- skip: v2
UPDATE notes SET body = 'ab', sid = 2 WHERE nid BETWEEN 1 AND 4;
-- step
-- skip: v1
INSERT INTO items VALUES (5, -1.50);
-- step
-- skip: v1
INSERT INTO items VALUES (7, NULL);
