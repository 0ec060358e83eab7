-- engine: pg_trickle
-- origin: grown
-- transitions: last_match several_tables to_null truncate | last_match several_tables truncate | several_tables truncate | first_match several_tables truncate | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (-1, 3, 1, 'B'), (1, 0, -1, 'B');
INSERT INTO stock VALUES (1, -1, -1, 'B', 0.5), (4, 1, 3, 'a', 2.25), (3, 1, NULL, 'a', NULL);
-- view v2 IMMEDIATE
SELECT r1.id, r1.k, r1.s, r1.x, sum(r1.x) OVER (PARTITION BY r1.x) AS c1 FROM stock AS r1 WHERE NOT EXISTS(SELECT 1 FROM notes AS r2 WHERE r2.nid = r1.id) AND EXISTS(SELECT 1 FROM items AS r3 WHERE r3.id = r1.k) AND r1.id IS DISTINCT FROM (length(r1.s) % 2);
-- step
UPDATE stock SET f = NULL WHERE k = -1;
TRUNCATE stock;
-- step
INSERT INTO items VALUES (4, 3, -1, 'b'), (4, 1, NULL, 'B');
BEGIN;
TRUNCATE stock;
SAVEPOINT p;
UPDATE items SET id = 1 WHERE id = 4;
DELETE FROM items WHERE id = 1;
-- step
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE id = 4;
-- step
COMMIT;
INSERT INTO stock VALUES (3, -1, 0, 'B', -1.5);
-- step
INSERT INTO notes VALUES (3, 0);
-- step
INSERT INTO items VALUES (1, 3, 3, 'ab');
INSERT INTO stock VALUES (3, 1, NULL, 'a', 0.5);
DELETE FROM notes WHERE nid = 3;
-- step
INSERT INTO items VALUES (4, 2, 2, NULL);
INSERT INTO stock VALUES (2, 4, 2, 'B', 2.25);
-- step
BEGIN;
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO items VALUES (-1, NULL, 1, 'b');
INSERT INTO stock VALUES (2, -1, 2, 'a', 1.0);
-- step
ROLLBACK;
-- step
INSERT INTO stock VALUES (4, 1, 2, 'B', 2.25);
-- step
UPDATE items SET s = 'b' WHERE id = 1;
INSERT INTO stock VALUES (7, 4, 1, 'B', 0.5);
