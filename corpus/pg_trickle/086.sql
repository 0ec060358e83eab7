-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match last_match rollback several_tables | last_match | last_match rollback several_tables |  | first_match last_match
-- setup
SET pg_trickle.analyze_before_delta = 'off';
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE notes (nid int PRIMARY KEY, u int);
INSERT INTO items VALUES (4, 1, 0), (5, 1, 1), (3, 3, 2), (2, 2, 3), (1, 1, 2);
INSERT INTO notes VALUES (3, 0), (1, 2), (2, 3);
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.k, r1.x FROM items AS r1 WHERE NOT (r1.x = ANY (SELECT r2.u FROM notes AS r2));
-- step
-- fails
INSERT INTO notes VALUES (6, 0), (-1, 3), ('oops', 3);
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM items WHERE x = 2;
UPDATE notes SET u = u WHERE u = 2;
UPDATE items SET k = -1 WHERE id = 4;
UPDATE items SET k = 2 WHERE id = 4;
UPDATE items SET k = 2 WHERE id = 4;
UPDATE items SET k = 1 WHERE id = 4;
UPDATE items SET x = x WHERE id = 4;
UPDATE items SET k = -1 WHERE id = 2;
UPDATE items SET k = 3 WHERE id = 2;
INSERT INTO items VALUES (6, 2, 0), (3, 0, 3), (0, 2, 3), (5, 1, 2);
INSERT INTO items VALUES (10, 1, 2);
BEGIN;
DELETE FROM notes WHERE u = 2;
INSERT INTO items VALUES (1, 3, 0);
ROLLBACK;
DELETE FROM notes WHERE nid = 4;
-- step
UPDATE notes SET u = 3 WHERE nid = 3;
-- step
BEGIN;
UPDATE items SET x = x + -1 WHERE id = 5;
DELETE FROM notes WHERE u = 3;
-- refresh
ROLLBACK;
INSERT INTO items VALUES (8, 1, 3);
-- step
UPDATE items SET x = 0 WHERE id = 10;
-- step
DELETE FROM notes WHERE u = 3;
