-- engine: turso
-- origin: grown
-- transitions: |  | several_tables | several_tables | several_tables | several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match key_changed last_match several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, body text);
INSERT INTO items VALUES (1, 1, 'ab', 10.00), (4, -1, 'ab', 0.00);
INSERT INTO stock VALUES (1, 1, 1, 'a'), (5, 1, -1, 'B'), (2, 1, 1, 'B'), (3, 1, 3, 'a'), (6, 1, 2, 'ab'), (7, 1, 3, 'a');
INSERT INTO sites VALUES (1, 3, 1, 0.00), (4, -1, 1, 10.00), (3, 2, 1, 0.50), (2, 3, 1, 10.00), (6, -1, 1, 0.00);
INSERT INTO notes VALUES (1, 1, 'B'), (2, 1, 'a'), (6, 0, 'B');
-- view v1
(SELECT y FROM sites AS r1 UNION SELECT DISTINCT k AS y FROM stock AS r2 WHERE s = 'a') UNION SELECT sid FROM notes AS r3;
-- view v2
(SELECT r1.y FROM sites AS r1 WHERE r1.rent = 10.00 UNION SELECT DISTINCT r2.k AS y FROM stock AS r2) UNION SELECT r3.sid FROM notes AS r3;
-- step
-- skip: v2
BEGIN;
DELETE FROM sites WHERE k = -1;
-- step
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (2, 3, 'B', 0.00), (0, 0, 'a', 2.25), (1, 1, 'ab', 10.00);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 5;
INSERT INTO stock VALUES (5, 1, -1, 'B');
BEGIN;
UPDATE sites SET k = 0 WHERE sid BETWEEN 2 AND 3;
-- step
-- skip: v2
SAVEPOINT p;
INSERT INTO stock VALUES (10, 1, 1, 'b');
-- step
INSERT INTO sites VALUES (5, -1, 1, 1.00);
ROLLBACK TO p;
INSERT INTO sites VALUES (6, 2, 1, 10.00);
-- step
INSERT INTO notes VALUES (3, 1, 'ab');
INSERT INTO stock VALUES (8, 2, 1, 'a');
-- step
-- skip: v1, v2
COMMIT;
DELETE FROM sites WHERE sid = 6;
UPDATE items SET s = 'a' WHERE id = 4;
DELETE FROM notes WHERE nid = 3;
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1
UPDATE sites SET y = 2 WHERE sid = 2;
BEGIN;
INSERT INTO stock VALUES (7, 3, 1, 'B');
-- step
-- skip: v2
INSERT INTO items VALUES (2, 0, 'a', 0.00);
INSERT INTO notes VALUES (7, 3, 'B');
-- step
-- skip: v2
INSERT INTO sites VALUES (6, 0, 3, 10.00);
SAVEPOINT p;
UPDATE sites SET y = 1 WHERE sid = 2;
RELEASE p;
INSERT INTO sites VALUES (5, 1, 2, 10.00);
-- step
-- skip: v1
INSERT INTO notes VALUES (8, 2, 'B');
-- step
INSERT INTO stock VALUES (10, -1, 1, 'a');
-- step
-- skip: v2
COMMIT;
-- reconnect
UPDATE notes SET nid = 4 WHERE nid = 7;
INSERT INTO sites VALUES (2, 0, 1, 10.00), (8, 2, -1, 1.00) ON CONFLICT (sid) DO UPDATE SET y = excluded.y;
INSERT INTO items VALUES (3, 1, 'ab', 10.00);
UPDATE notes SET sid = sid + 1 WHERE nid = 2;
DELETE FROM sites WHERE y = 1;
UPDATE notes SET sid = sid WHERE nid = 8;
-- step
DELETE FROM notes WHERE nid = 6;
