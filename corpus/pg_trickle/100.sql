-- engine: pg_trickle
-- origin: grown
-- options: partition_by=HASH:3
-- transitions: several_tables to_null |  | from_null several_tables to_null |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, x int NOT NULL CHECK (x <> -7), s text, f float8);
CREATE TABLE notes (nid int PRIMARY KEY, sid int NOT NULL CHECK (sid <> -7), u int, w int, tag text, body text);
INSERT INTO stock VALUES (4, 1, 'B', 1.0), (5, 2, 'b', NULL), (1, 3, 'a', NULL), (3, 2, 'b', NULL);
INSERT INTO notes VALUES (1, 3, 2, 2, 'ab', 'a'), (3, 1, 2, 1, 'B', 'ab'), (2, 1, 3, 0, NULL, 'ab'), (6, 2, 3, 0, 'a', 'ab'), (0, 0, NULL, -1, 'a', NULL);
-- view v2 DIFFERENTIAL
SELECT u, w, body FROM (SELECT u, w, body FROM notes AS r1) AS r2 UNION ALL SELECT r3.w AS u, nid AS w, tag AS body FROM notes AS r3 WHERE r3.w NOT IN (0, 1);
-- step
BEGIN;
INSERT INTO notes VALUES (9, 1, 1, 1, 'b', 'b');
SAVEPOINT p;
INSERT INTO stock VALUES (8, 1, 'B', 1.0);
INSERT INTO notes VALUES (4, 1, -1, 3, 'ab', 'a');
ROLLBACK TO p;
UPDATE notes SET tag = NULL WHERE nid = 9;
COMMIT;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 3;
-- step
BEGIN;
UPDATE stock SET f = NULL WHERE id = 4;
SAVEPOINT p;
INSERT INTO notes VALUES (5, -1, -1, 2, 'b', 'a'), (8, 3, -1, 1, 'B', 'b');
RELEASE p;
UPDATE stock SET f = 0.5 WHERE f IS NULL;
COMMIT;
-- step
INSERT INTO notes VALUES (4, 1, 2, 1, 'B', 'ab');
-- step
INSERT INTO notes VALUES (12, -1, 3, 0, 'B', 'a'), (7, 1, 1, NULL, 'B', 'ab');
