-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match several_tables |  | first_match | first_match last_match | last_match several_tables
-- setup
CREATE TABLE stock (id int PRIMARY KEY, x int, s text, stock_extra timestamptz);
CREATE TABLE sites (sid int PRIMARY KEY, y int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
-- view v2 IMMEDIATE
SELECT avg(y) AS c1 FROM sites;
-- step
INSERT INTO sites VALUES (4, 2, -1.50), (3, 2, 0.50);
-- step
-- skip: v2
INSERT INTO notes VALUES (1, 3, -1, 4, 'ab', 'a');
INSERT INTO stock VALUES (4, 1, 'ab', '2001-02-03 04:05:06+00');
INSERT INTO notes VALUES (5, 2, 1, 1, 'b', 'ab'), (3, 3, 1, 0, 'B', 'a'), (2, 0, 1, 4, 'b', 'ab');
-- step
-- skip: v2
DELETE FROM notes WHERE tag = 'b';
-- step
DELETE FROM sites WHERE sid = 4;
BEGIN;
INSERT INTO notes VALUES (2, 3, 1, 0, 'B', 'a');
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (7, 3, 3, 1, 'B', 'B'), (4, 3, 1, -1, 'B', 'ab'), ('oops', 2, 1, 1, 'ab', 'B');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2
DELETE FROM notes WHERE nid BETWEEN 2 AND 3;
UPDATE notes SET u = 1 WHERE nid = 1;
UPDATE notes SET tag = 'b' WHERE sid = 3;
-- step
INSERT INTO sites VALUES (2, 0, 0.00);
UPDATE stock SET x = 1 WHERE id = 4;
DELETE FROM notes WHERE nid = 1;
UPDATE stock SET x = x + -1 WHERE id = 5;
