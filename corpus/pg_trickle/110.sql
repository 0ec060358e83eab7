-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  | truncate |  |  |  | first_match several_tables | first_match several_tables |  |  |  | first_match several_tables |  | last_match |  |  |  | first_match several_tables |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, body text);
INSERT INTO notes VALUES (2, 1, 1, 'a'), (1, 2, 1, 'B'), (6, 1, 2, 'B'), (7, 2, 1, 'ab'), (4, 3, 1, 'b'), (5, 3, 0, 'B'), (3, 3, 0, 'B');
-- view v1 FULL
SELECT nid, sid, u FROM notes AS r1 WHERE u NOT IN (SELECT x FROM stock LEFT JOIN notes AS r3 ON k = sid WHERE k = r1.sid);
-- step
DELETE FROM notes WHERE sid = 1;
-- step
INSERT INTO notes VALUES (9, 2, 2, 'b');
-- step
-- fails
INSERT INTO stock VALUES (1, 1, 1), (2, 0, 1), ('oops', 3, 0);
UPDATE notes SET u = 3 WHERE nid = 4;
-- step
UPDATE notes SET u = 1 WHERE nid BETWEEN 3 AND 5;
INSERT INTO notes VALUES (2, 2, 2, 'b');
-- step
INSERT INTO notes VALUES (11, 2, -1, 'ab');
INSERT INTO notes VALUES (6, 1, 3, 'a');
DELETE FROM notes WHERE nid = 2;
-- step
INSERT INTO notes VALUES (2, 2, 2, 'b');
-- step
TRUNCATE notes;
INSERT INTO notes VALUES (2, 1, -1, 'B'), (4, 2, -1, 'ab');
-- step
DELETE FROM notes WHERE nid = 4;
INSERT INTO notes VALUES (4, 2, 0, 'ab');
-- step
INSERT INTO notes VALUES (6, 1, 3, 'B');
-- step
INSERT INTO notes VALUES (3, 1, 1, 'a');
-- step
BEGIN;
INSERT INTO notes VALUES (8, 1, 0, 'B'), (7, 3, -1, 'ab');
-- step
DELETE FROM notes WHERE nid = 4;
INSERT INTO stock VALUES (2, 2, 3);
ROLLBACK;
-- step
INSERT INTO notes VALUES (5, 1, 0, 'b');
-- step
INSERT INTO notes VALUES (1, 2, 2, 'ab'), (7, 3, 2, 'ab');
-- step
INSERT INTO notes VALUES (4, 2, -1, 'ab'), (8, 2, -1, 'b') ON CONFLICT (nid) DO UPDATE SET u = excluded.u;
-- step
INSERT INTO stock VALUES (1, 2, 2);
INSERT INTO notes VALUES (10, 2, 2, 'a');
-- refresh
-- step
UPDATE notes SET u = 0 WHERE nid BETWEEN 1 AND 5;
INSERT INTO notes VALUES (11, 2, 2, 'b');
-- step
DELETE FROM stock WHERE x = 2;
-- step
-- alter: v1
SELECT nid, sid, u FROM notes;
INSERT INTO notes VALUES (14, 2, 2, 'B'), (9, 3, 0, 'b'), (12, 1, 3, 'b');
-- step
BEGIN;
UPDATE notes SET u = 1 WHERE nid = 2;
DELETE FROM notes WHERE nid = 2;
-- step
DELETE FROM notes WHERE nid = 12;
ROLLBACK;
-- step
UPDATE notes SET sid = -1 WHERE nid = 3;
INSERT INTO notes VALUES (16, 2, 0, 'a');
INSERT INTO stock VALUES (3, 2, 0);
INSERT INTO notes VALUES (17, 3, -1, 'B');
INSERT INTO stock VALUES (5, 3, -1);
-- step
DELETE FROM notes WHERE u = 2;
-- step
INSERT INTO notes VALUES (7, 3, 2, 'ab'), (10, 2, 2, 'a'), (11, 2, 2, 'b'), (14, 2, 2, 'B');
