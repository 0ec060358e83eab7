-- engine: pg_trickle
-- origin: grown
-- transitions: first_match last_match several_tables |  | first_match several_tables |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (1, 2, 2, 'B'), (4, 3, 2, 'ab'), (3, 3, 0, 'B'), (7, 1, 2, 'a');
INSERT INTO stock VALUES (1, 3, 2, 'B'), (2, 1, 3, 'B'), (3, 0, 3, 'a'), (4, 3, -1, 'a'), (7, 3, 0, 'B'), (8, 3, 1, 'a');
INSERT INTO sites VALUES (2, 2), (3, 3);
INSERT INTO notes VALUES (1, 2, -1), (2, 2, 0), (5, -1, -1), (6, -1, 1), (-1, 3, 1);
-- view v1 DIFFERENTIAL
SELECT nid, r2.sid, u FROM notes AS r1 CROSS JOIN sites AS r2 WHERE k IN (SELECT k FROM items AS r3);
-- step
UPDATE notes SET sid = 1 WHERE nid = 6;
UPDATE sites SET k = 1 WHERE sid = 3;
DELETE FROM sites WHERE sid = 3;
INSERT INTO notes VALUES (4, 1, 2);
INSERT INTO sites VALUES (4, 2);
INSERT INTO items VALUES (2, 2, 0, 'B');
INSERT INTO stock VALUES (-1, 0, 3, 'a');
-- step
DELETE FROM sites WHERE sid = 2;
-- step
INSERT INTO sites VALUES (5, 1);
INSERT INTO notes VALUES (7, 1, -1);
-- step
BEGIN;
UPDATE notes SET u = 3 WHERE nid = 2;
DELETE FROM notes WHERE nid = -1;
COMMIT;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 1;
DELETE FROM items WHERE x = 0;
-- step
INSERT INTO items VALUES (3, 3, 0, 'B'), (2, 2, 0, 'B');
UPDATE notes SET u = u + 1 WHERE nid = 7;
