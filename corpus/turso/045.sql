-- engine: turso
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  |  |  | last_match rollback | rollback | from_null | from_null | from_null | from_null | rollback | rollback |  | to_null
-- setup
CREATE TABLE stock (id int, k int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
-- view v1
SELECT y FROM sites UNION SELECT k AS y FROM stock;
-- step
INSERT INTO sites VALUES (2, 1, 2, 2);
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 2, 0.5, TRUE);
-- step
-- skip: v1
INSERT INTO stock VALUES (2, 2, 0.5, TRUE);
-- step
DELETE FROM sites WHERE sid = 2;
INSERT INTO sites VALUES (2, 1, 2, 2);
INSERT INTO stock VALUES (2, 3, NULL, FALSE);
-- step
-- skip: v1
BEGIN;
UPDATE stock SET ok = FALSE WHERE id = 2;
-- step
DELETE FROM stock WHERE id = 2;
-- step
INSERT INTO stock VALUES (3, -1, 1.0, TRUE);
-- step
ROLLBACK;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 2;
BEGIN;
INSERT INTO stock VALUES (2, 3, NULL, FALSE);
DELETE FROM stock WHERE id = 1;
-- step
ROLLBACK;
-- step
BEGIN;
INSERT INTO stock VALUES (NULL, 2, 0.5, TRUE), (1, 1, 0.5, NULL), (3, -1, 0.5, FALSE), (2, 1, 0.5, TRUE);
-- step
-- skip: v1
SAVEPOINT p;
INSERT INTO stock VALUES (1, 1, 0.5, TRUE);
-- step
ROLLBACK TO p;
UPDATE stock SET id = 4, f = 0.5 WHERE id = 2;
-- step
COMMIT;
UPDATE stock SET id = 4 WHERE id = 3;
DELETE FROM stock WHERE id = 4;
-- step
BEGIN;
INSERT INTO stock VALUES (2, 0, 0.5, TRUE);
-- step
-- refresh
ROLLBACK;
INSERT INTO stock VALUES (4, -1, 2.25, TRUE);
-- step
-- skip: v1
UPDATE stock SET k = 1 WHERE id = 1;
-- step
BEGIN;
INSERT INTO stock VALUES (NULL, 2, -1.5, FALSE);
SAVEPOINT p;
INSERT INTO stock VALUES (1, 3, 2.25, TRUE);
