-- engine: pg_trickle
-- origin: grown
-- transitions: last_match several_tables to_null | several_tables |  |  |  |  | first_match several_tables | last_match to_null |  |  | first_match several_tables | last_match several_tables truncate |  | first_match last_match several_tables to_null |  | from_null |  | first_match | last_match to_null | to_null | rollback several_tables to_null |  |  | from_null to_null | to_null |  |  | from_null | from_null several_tables |  |  |  |  | several_tables | from_null to_null | first_match several_tables |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE notes (nid int, w int);
INSERT INTO items VALUES (1, NULL, 1, 'a', NULL), (4, 2, 1, 'B', 0.00), (2, NULL, 1, 'B', 1.00);
INSERT INTO stock VALUES (2, 1, -1, 'b', NULL, NULL), (4, -1, NULL, 'b', 0.5, TRUE), (2, 1, 1, NULL, -1.5, TRUE), (2, 3, 1, 'a', NULL, FALSE), (2, 1, 2, NULL, 0.5, TRUE);
INSERT INTO notes VALUES (1, 1), (2, 1);
-- view v1 IMMEDIATE
SELECT r1.id, r1.k, r1.x, r1.f FROM stock AS r1 UNION ALL SELECT r2.id, r2.k, r2.x, r2.f FROM (SELECT r3.id, r3.k, r3.x, r3.f FROM stock AS r3) AS r2;
-- step
-- skip: v1
UPDATE items SET x = NULL WHERE x = 1;
UPDATE notes SET w = NULL WHERE nid = 1;
UPDATE notes SET w = 3 WHERE w = 1;
-- step
DELETE FROM stock;
INSERT INTO items VALUES (4, 2, NULL, 'B', 0.00);
INSERT INTO stock VALUES (1, 0, 2, 'b', 2.25, TRUE), (2, NULL, 3, 'B', -1.5, TRUE);
-- step
INSERT INTO stock VALUES (NULL, 2, 1, 'B', 1.0, FALSE), (2, -1, NULL, 'b', -1.5, FALSE);
-- step
DELETE FROM stock WHERE k IS NULL;
-- step
INSERT INTO stock VALUES (2, NULL, 3, 'B', -1.5, TRUE);
-- step
BEGIN;
INSERT INTO stock VALUES (NULL, 0, 2, 'a', 0.5, TRUE);
SAVEPOINT p;
INSERT INTO stock VALUES (1, 1, 0, 'B', -1.5, TRUE), (4, NULL, 0, 'a', 0.5, NULL);
DELETE FROM stock WHERE id = 2;
ROLLBACK TO p;
UPDATE stock SET s = 'a' WHERE x = 1;
COMMIT;
-- step
INSERT INTO notes VALUES (2, 3);
INSERT INTO items VALUES (3, -1, 3, NULL, 1.00);
INSERT INTO stock VALUES (5, 0, 1, 'ab', 1.0, FALSE), (8, 1, 2, NULL, 2.25, FALSE);
-- step
UPDATE notes SET w = NULL WHERE nid = 2;
-- step
DELETE FROM notes WHERE w IS NULL;
-- step
INSERT INTO notes VALUES (1, NULL), (2, NULL), (2, NULL);
INSERT INTO stock VALUES (4, 1, 0, 'B', 2.25, TRUE);
-- step
-- skip: v1
INSERT INTO notes VALUES (2, 3);
INSERT INTO items VALUES (2, 0, 3, 'b', 10.00);
-- step
UPDATE stock SET k = 1 WHERE x = 2;
TRUNCATE notes;
UPDATE stock SET x = x + 1 WHERE id = 1;
-- step
UPDATE stock SET id = 6 WHERE id = 5;
-- step
INSERT INTO items VALUES (10, 2, 2, 'B', 0.50);
INSERT INTO notes VALUES (2, 2);
INSERT INTO notes VALUES (3, 2);
DELETE FROM items WHERE id = 10;
UPDATE stock SET f = NULL WHERE x = 1;
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO notes VALUES (1, 2);
-- step
DELETE FROM notes WHERE nid = 3;
-- refresh
BEGIN;
INSERT INTO stock VALUES (6, 0, 1, 'ab', NULL, FALSE);
UPDATE stock SET s = 'a' WHERE s IS NULL;
INSERT INTO stock VALUES (2, 2, 2, 'a', 0.5, FALSE), (11, 1, 1, 'B', 1.0, NULL);
COMMIT;
-- step
INSERT INTO stock VALUES (3, -1, 3, NULL, 2.25, TRUE);
-- step
-- skip: v1
INSERT INTO items VALUES (2, NULL, 2, 'ab', 0.50);
-- step
-- skip: v1
UPDATE notes SET w = NULL WHERE w = 2;
-- step
UPDATE stock SET s = NULL WHERE id BETWEEN 1 AND 3;
DELETE FROM stock WHERE id = 11;
-- step
BEGIN;
INSERT INTO stock VALUES (2, -1, 3, 'B', 1.0, FALSE);
UPDATE items SET s = 'b', id = NULL WHERE id = 2;
-- refresh
ROLLBACK;
INSERT INTO stock VALUES (2, 0, NULL, 'b', 1.0, TRUE);
-- step
DELETE FROM notes WHERE w IS NULL;
INSERT INTO stock VALUES (1, 1, NULL, 'a', 1.0, NULL);
-- step
DELETE FROM stock WHERE id = 2;
INSERT INTO stock VALUES (2, -1, NULL, NULL, -1.5, FALSE);
-- step
INSERT INTO items VALUES (5, 2, -1, 'b', 2.25), (-1, -1, -1, 'b', -1.50);
UPDATE items SET k = 2 WHERE k IS NULL;
UPDATE stock SET id = NULL WHERE id = 4;
-- step
UPDATE stock SET id = NULL WHERE id BETWEEN 6 AND 8;
-- step
INSERT INTO stock VALUES (NULL, 3, NULL, 'a', 0.5, FALSE), (12, 2, 2, 'a', 0.5, NULL), (1, 1, -1, 'b', 0.5, TRUE);
-- step
DELETE FROM items WHERE id = 5;
UPDATE stock SET x = -1 WHERE s = 'ab';
-- step
UPDATE items SET x = 2 WHERE id = 2;
-- step
DELETE FROM items WHERE id = 2;
UPDATE stock SET x = 2 WHERE id = 1;
-- step
UPDATE stock SET x = -1 WHERE id = 1;
-- step
DELETE FROM stock WHERE f = 0.5;
-- step
INSERT INTO stock VALUES (7, NULL, 1, 'a', 2.25, FALSE), (3, 2, 0, 'b', 1.0, TRUE);
-- step
INSERT INTO stock VALUES (8, 2, -1, 'a', 2.25, TRUE);
-- step
-- skip: v1
DELETE FROM items WHERE k = -1;
INSERT INTO notes VALUES (0, NULL);
-- create: v1_2 IMMEDIATE
SELECT r1.id, r1.k, r1.x, r1.f FROM stock AS r1 UNION ALL SELECT r2.id, r2.k, r2.x, r2.f FROM (SELECT r3.id, r3.k, r3.x, r3.f FROM stock AS r3) AS r2;
DELETE FROM items WHERE id = 1;
-- step
-- drop: v1
UPDATE stock SET x = NULL WHERE id IS NULL;
UPDATE stock SET f = 0.5 WHERE id IS NULL;
-- step
BEGIN;
INSERT INTO notes VALUES (2, -1), (1, 2);
DELETE FROM stock WHERE id IS NULL;
INSERT INTO stock VALUES (NULL, 1, NULL, 'a', 0.5, FALSE);
INSERT INTO items VALUES (1, NULL, 3, 'a', 0.50);
INSERT INTO notes VALUES (4, 3);
COMMIT;
-- step
UPDATE stock SET f = -1.5 WHERE id = 8;
-- step
BEGIN;
INSERT INTO stock VALUES (5, 2, 1, 'b', 2.25, TRUE), (12, -1, 1, 'ab', 2.25, TRUE), (12, 0, -1, 'B', 2.25, FALSE);
COMMIT;
