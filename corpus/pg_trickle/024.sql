-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | last_match | first_match last_match several_tables |  |  | first_match several_tables | first_match last_match several_tables | first_match last_match rollback | first_match rollback | first_match | last_match several_tables
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int UNIQUE, x int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int UNIQUE, body text);
-- view v1 IMMEDIATE
SELECT r1.id, r1.k, r1.x FROM stock AS r1 UNION SELECT r2.sid AS id, r2.u AS k, r2.w AS x FROM notes AS r2 WHERE r2.body = 'a';
-- step
INSERT INTO notes VALUES (2, 1, 1, 1, 'a');
-- step
INSERT INTO stock VALUES (2, 4, 1);
-- step
UPDATE stock SET x = -1 WHERE id = 2;
-- step
INSERT INTO stock VALUES (1, 1, 1);
UPDATE notes SET body = 'ab' WHERE nid = 2;
DELETE FROM stock WHERE id = 1;
-- step
UPDATE stock SET x = 2 WHERE k = 4;
-- step
UPDATE stock SET x = 3 WHERE k = 4;
-- step
BEGIN;
INSERT INTO stock VALUES (5, 2, 1);
-- step
UPDATE notes SET sid = sid + 1 WHERE nid = 2;
COMMIT;
UPDATE stock SET x = 2 WHERE id = 5;
-- step
UPDATE stock SET x = 2 WHERE id = 5;
BEGIN;
INSERT INTO notes VALUES (5, 5, 2, 4, 'a');
-- step
ROLLBACK;
-- step
INSERT INTO notes VALUES (4, 2, 2, 2, 'a');
-- step
DELETE FROM notes WHERE nid = 4;
