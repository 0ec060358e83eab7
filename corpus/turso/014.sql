-- engine: turso
-- origin: grown
-- transitions: |  |  |  | several_tables | several_tables | several_tables | key_changed | key_changed | key_changed | key_changed |  |  |  | to_null | to_null | first_match several_tables | from_null last_match several_tables | from_null last_match several_tables |  | first_match | last_match to_null |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (k int, y int, z int);
-- view v2
SELECT r1.id, coalesce(r1.k, 2) AS k FROM stock AS r1;
-- view v3
SELECT r1.y FROM sites AS r1 WHERE r1.z > 1 UNION SELECT r2.k AS y FROM stock AS r2;
-- step
INSERT INTO stock VALUES (1, NULL, 2, 'b');
-- step
-- reconnect
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (1, 2, 3, 'b'), (3, 2, 0, 'b');
-- step
UPDATE stock SET k = -1 WHERE id = 1;
-- step
UPDATE stock SET k = -1 WHERE id = 3;
-- step
-- skip: v2
INSERT INTO sites VALUES (3, 3, 2);
-- step
-- skip: v3
DELETE FROM stock WHERE id = 3;
-- step
BEGIN;
INSERT INTO stock VALUES (5, 2, 1, 'a');
-- step
-- skip: v3
UPDATE stock SET id = 6 WHERE id = 5;
-- step
INSERT INTO stock VALUES (2, 1, -1, 'a');
-- step
ROLLBACK;
-- step
INSERT INTO sites VALUES (1, NULL, 0);
BEGIN;
UPDATE stock SET x = 2 WHERE x = 3;
DELETE FROM stock WHERE k = -1;
-- step
INSERT INTO stock VALUES (1, NULL, 2, 'ab');
-- step
ROLLBACK;
-- step
UPDATE stock SET k = NULL WHERE id = 1;
-- step
-- skip: v2, v3
-- reconnect
UPDATE stock SET x = -1 WHERE id = 1;
-- step
-- skip: v3
INSERT INTO sites VALUES (1, 3, 0);
INSERT INTO stock VALUES (3, 3, 2, NULL);
-- step
-- skip: v3
DELETE FROM sites WHERE k = 1 AND y = 3 AND z = 0;
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2
UPDATE stock SET k = 2, x = 2 WHERE id = 1;
-- step
-- skip: v3
INSERT INTO stock VALUES (5, 2, 2, 'b');
-- step
-- skip: v3
UPDATE stock SET k = 3 WHERE id = 5;
-- step
UPDATE stock SET x = NULL, k = 0 WHERE id = 5;
-- step
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v3
UPDATE stock SET x = 1 WHERE id = 1;
