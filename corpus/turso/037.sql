-- engine: turso
-- origin: grown
-- transitions: | several_tables | several_tables | several_tables |  |  |  |  |  |  |  | several_tables to_null | several_tables to_null |  |  |  | several_tables | several_tables | from_null several_tables | from_null several_tables |  | to_null | to_null |  | several_tables | several_tables | several_tables | several_tables | from_null | from_null key_changed rollback to_null | key_changed rollback to_null | key_changed rollback to_null | key_changed rollback to_null
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid integer PRIMARY KEY, k int, rent numeric(9, 2));
INSERT INTO stock VALUES (1, -1, 0, 'ab'), (4, NULL, 1, 'b'), (2, 2, NULL, NULL), (3, 1, -1, NULL), (0, NULL, 3, 'a');
INSERT INTO sites VALUES (4, 1, 0.00), (5, 3, 0.00), (2, 2, 2.25), (3, -1, 0.00);
-- view v2
SELECT DISTINCT sid, k, rent, upper(CAST(k AS text)) AS c1 FROM sites WHERE rent IN (10.00, 0.00);
-- view v3
SELECT r1.id AS r1_id, CAST(r1.id AS bigint) AS id, k FROM stock AS r1;
-- step
INSERT INTO stock VALUES (8, 2, 1, 'ab');
-- step
-- skip: v2
INSERT INTO stock VALUES (9, -1, NULL, 'B');
-- step
-- skip: v3
INSERT INTO sites VALUES (7, NULL, 0.00);
-- step
INSERT INTO sites VALUES (9, 0, 0.00);
-- step
INSERT INTO stock VALUES (5, 2, NULL, 'B');
-- step
-- skip: v2
DELETE FROM stock WHERE k = -1;
-- step
-- skip: v2
INSERT INTO stock VALUES (1, -1, 0, 'ab'), (9, -1, NULL, 'B');
-- step
-- skip: v3
UPDATE stock SET x = -1 WHERE id = 1;
-- step
-- skip: v2
INSERT INTO stock VALUES (7, 2, 3, 'b');
-- step
-- skip: v2
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 2, NULL, NULL), (8, 2, 1, 'ab'), (5, 2, NULL, 'B'), (7, 2, 3, 'b');
-- step
-- skip: v2
DELETE FROM stock WHERE id = 0;
-- step
-- skip: v2
UPDATE stock SET x = NULL WHERE x = 1;
UPDATE sites SET k = k + 1 WHERE sid = 2;
BEGIN;
INSERT INTO stock VALUES (11, -1, 2, 'a');
-- step
-- skip: v2
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v2
COMMIT;
-- step
-- skip: v2
INSERT INTO stock VALUES (6, 1, -1, 'B');
-- step
-- skip: v2
DELETE FROM stock WHERE k = -1;
-- step
-- skip: v3
INSERT INTO sites VALUES (1, 2, 0.00);
-- step
-- skip: v3
UPDATE stock SET x = x + 1 WHERE id = 5;
UPDATE stock SET x = 2 WHERE id = 5;
-- step
-- skip: v3
INSERT INTO sites VALUES (8, 1, 10.00);
-- step
-- skip: v2
INSERT INTO stock VALUES (9, 2, 2, 'a');
-- step
-- skip: v3
UPDATE sites SET rent = NULL WHERE sid = 5;
-- step
-- skip: v2
UPDATE stock SET k = NULL WHERE id = 3;
-- step
-- skip: v2
INSERT INTO stock VALUES (10, 1, 1, 'B');
-- step
-- skip: v2
INSERT INTO stock VALUES (12, 1, -1, NULL);
-- step
-- skip: v2
DELETE FROM stock WHERE id = 10;
-- step
-- skip: v2
INSERT INTO stock VALUES (10, 3, 1, 'B');
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 4;
-- step
UPDATE sites SET k = 1, rent = 10.00 WHERE sid = 5;
-- step
-- skip: v3
UPDATE stock SET s = 'b' WHERE id = 12;
BEGIN;
UPDATE stock SET x = NULL WHERE id = 10;
-- step
-- skip: v2
UPDATE stock SET id = 11 WHERE id = 12;
-- step
ROLLBACK;
DELETE FROM stock WHERE id = 10;
-- step
-- skip: v2
INSERT INTO stock VALUES (10, 3, 1, 'B');
