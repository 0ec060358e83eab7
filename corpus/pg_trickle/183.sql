-- engine: pg_trickle
-- origin: grown
-- transitions: |  | to_null |  | key_changed | from_null |  | to_null |  |  |  |  | to_null | to_null |  |  |  | from_null to_null | to_null | from_null | from_null | rollback | from_null rollback | from_null
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.user_triggers = 'off';
SET pg_trickle.part3_max_scan_count = '2';
SET pg_trickle.compact_threshold = '1';
SET pg_trickle.diff_output_format = 'merged';
CREATE TABLE stock (id int PRIMARY KEY, k int, s text);
INSERT INTO stock VALUES (3, 2, 'a'), (4, 0, 'a'), (2, 2, 'b'), (6, 3, 'b');
-- view v1 DIFFERENTIAL
SELECT id, k, s FROM (SELECT id, k, s FROM stock) AS r2;
-- step
BEGIN;
INSERT INTO stock VALUES (8, NULL, 'b');
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (1, 3, 'a'), (7, NULL, 'b'), (6, 3, 'b');
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO stock VALUES (1, -1, 'ab');
-- step
BEGIN;
UPDATE stock SET k = NULL WHERE id = 6;
INSERT INTO stock VALUES (5, -1, 'b');
INSERT INTO stock VALUES (9, 2, 'ab');
COMMIT;
-- step
INSERT INTO stock VALUES (12, 2, 'a');
-- step
UPDATE stock SET s = s WHERE id = 5;
UPDATE stock SET id = 7 WHERE id = 5;
-- step
UPDATE stock SET s = 'B', k = 2 WHERE id = 6;
-- step
INSERT INTO stock VALUES (13, 0, 'ab');
-- step
UPDATE stock SET k = NULL WHERE id = 12;
-- step
DELETE FROM stock WHERE id = 8;
DELETE FROM stock WHERE id = 7;
WITH written AS (DELETE FROM stock WHERE id = 4 RETURNING 1) INSERT INTO stock VALUES (8, NULL, 'ab');
-- step
BEGIN;
UPDATE stock SET k = -1 WHERE id = 13;
-- step
INSERT INTO stock VALUES (4, 1, 'a');
COMMIT;
-- step
DELETE FROM stock;
-- step
INSERT INTO stock VALUES (3, -1, 'ab'), (2, 3, 'B');
INSERT INTO stock VALUES (5, 3, NULL), (4, 3, NULL), (6, 3, 'b'), (-1, 3, 'b');
UPDATE stock SET k = NULL WHERE k = 3;
-- step
UPDATE stock SET s = NULL WHERE id = 3;
UPDATE stock SET k = k WHERE id = 6;
-- step
DELETE FROM stock WHERE id = 6;
-- step
INSERT INTO stock VALUES (8, NULL, 'a');
-- step
INSERT INTO stock VALUES (1, NULL, NULL);
-- step
DELETE FROM stock WHERE id BETWEEN -1 AND 3;
UPDATE stock SET s = 'a' WHERE id = 8;
UPDATE stock SET s = 'ab' WHERE id = 8;
UPDATE stock SET s = 'ab' WHERE id = 8;
UPDATE stock SET s = 'ab' WHERE id = 8;
UPDATE stock SET s = NULL WHERE id = 8;
UPDATE stock SET s = 'ab' WHERE id = 8;
UPDATE stock SET s = NULL WHERE id = 8;
UPDATE stock SET s = 'a' WHERE id = 8;
UPDATE stock SET s = 'a' WHERE id = 8;
-- step
UPDATE stock SET s = NULL WHERE id = 8;
-- step
UPDATE stock SET k = 1 WHERE id = 5;
-- step
UPDATE stock SET k = 3 WHERE id = 5;
UPDATE stock SET k = -1 WHERE id BETWEEN 4 AND 5;
-- step
BEGIN;
INSERT INTO stock VALUES (1, NULL, NULL);
ROLLBACK;
INSERT INTO stock VALUES (3, 3, 'a'), (2, 3, 'ab');
-- step
BEGIN;
UPDATE stock SET k = k + -1 WHERE k = -1;
UPDATE stock SET s = 'B' WHERE id = 4;
ROLLBACK;
-- step
DELETE FROM stock WHERE id = 2;
UPDATE stock SET s = 'b' WHERE s IS NULL;
DELETE FROM stock WHERE id = 4;
