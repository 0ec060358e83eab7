-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  | rollback |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  | rollback | rollback | rollback |  |  |  |  |  | rollback | rollback |  |  |  |  |  |
-- setup
CREATE TABLE stock (id int, k int, s text, f float8, ok boolean);
INSERT INTO stock VALUES (2, -1, 'b', 2.25, FALSE), (2, 2, 'b', -1.5, FALSE), (2, -1, 'b', 2.25, FALSE);
-- view v1 IMMEDIATE
SELECT r1.id, r1.k, r1.s FROM stock AS r1 WHERE (CASE WHEN (r1.s NOT IN ('a', 'B')) THEN r1.f ELSE CAST(1.0 AS float8) END) < r1.f;
-- step
UPDATE stock SET id = 1 WHERE id = 2;
BEGIN;
UPDATE stock SET f = f WHERE id = 1;
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (1, -1, 'a', -1.5, FALSE), (5, 1, 'a', 1.0, FALSE), ('oops', 2, 'ab', 2.25, FALSE);
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO stock VALUES (7, 1, 'a', 1.0, TRUE), (7, 1, 'a', 1.0, TRUE), (7, 2, 'a', -1.5, TRUE);
UPDATE stock SET s = 'B' WHERE id = 7;
DELETE FROM stock WHERE f = 1.0;
INSERT INTO stock VALUES (1, -1, 'b', 2.25, FALSE);
INSERT INTO stock VALUES (1, 0, 'a', 1.0, TRUE), (3, 1, 'B', 1.0, TRUE), (2, 2, 'B', 1.0, FALSE), (4, -1, 'B', 1.0, TRUE);
DELETE FROM stock WHERE k = -1;
INSERT INTO stock VALUES (1, -1, 'b', 2.25, FALSE), (1, -1, 'b', 2.25, FALSE), (1, -1, 'b', 2.25, FALSE), (4, -1, 'B', 1.0, TRUE);
DELETE FROM stock WHERE s = 'b';
-- step
DELETE FROM stock WHERE s = 'B';
INSERT INTO stock VALUES (7, 2, 'B', -1.5, TRUE), (3, 1, 'B', 1.0, TRUE), (2, 2, 'B', 1.0, FALSE), (4, -1, 'B', 1.0, TRUE);
DELETE FROM stock WHERE id = 2;
INSERT INTO stock VALUES (1, -1, 'b', 1.0, FALSE);
INSERT INTO stock VALUES (8, 0, 'ab', -1.5, FALSE);
INSERT INTO stock VALUES (9, 1, 'ab', 0.5, TRUE);
-- step
DELETE FROM stock WHERE id = 1;
-- fails
INSERT INTO stock VALUES (6, 1, 'b', 2.25, TRUE), (9, 3, 'B', 0.5, TRUE), ('oops', 1, 'B', 2.25, TRUE);
WITH written AS (DELETE FROM stock WHERE id = 8 RETURNING 1) INSERT INTO stock VALUES (4, 1, 'a', -1.5, FALSE);
-- step
BEGIN;
INSERT INTO stock VALUES (1, 1, 'B', -1.5, TRUE), (1, 0, 'B', -1.5, TRUE), (8, 0, 'B', 0.5, FALSE);
-- step
UPDATE stock SET id = id WHERE id = 9;
COMMIT;
UPDATE stock SET k = k + 1 WHERE k = 0;
DELETE FROM stock WHERE f = 0.5;
-- reconnect
INSERT INTO stock VALUES (1, -1, 'ab', 0.5, TRUE);
BEGIN;
UPDATE stock SET f = 2.25;
-- step
DELETE FROM stock WHERE f = 2.25;
-- step
INSERT INTO stock VALUES (4, 3, 'b', 0.5, TRUE);
COMMIT;
BEGIN;
DELETE FROM stock WHERE id = 4;
ROLLBACK;
INSERT INTO stock VALUES (1, 2, 'B', -1.5, TRUE);
-- step
INSERT INTO stock VALUES (4, 2, 'ab', 1.0, FALSE);
INSERT INTO stock VALUES (3, 3, 'B', 1.0, TRUE), (3, -1, 'ab', 1.0, TRUE);
INSERT INTO stock VALUES (7, -1, 'B', 1.0, TRUE);
-- step
INSERT INTO stock VALUES (2, 3, 'a', -1.5, FALSE), (2, 1, 'a', 0.5, TRUE), (8, 2, 'a', 2.25, FALSE), (5, 0, 'a', 0.5, TRUE);
-- step
DELETE FROM stock WHERE s = 'B';
INSERT INTO stock VALUES (2, 2, 'ab', 2.25, TRUE);
DELETE FROM stock WHERE k = 1;
UPDATE stock SET k = 0 WHERE k = 2;
-- step
DELETE FROM stock WHERE id = 4;
UPDATE stock SET s = 'a' WHERE id = 3;
UPDATE stock SET k = k + -1 WHERE id = 5;
UPDATE stock SET f = -1.5 WHERE f = 1.0;
-- alter: v1
SELECT id, k, s, f FROM stock;
INSERT INTO stock VALUES (2, 3, 'a', -1.5, TRUE);
-- step
DELETE FROM stock WHERE k = -1;
-- step
DELETE FROM stock WHERE id = 8;
-- step
INSERT INTO stock VALUES (8, 0, 'b', 2.25, FALSE);
-- step
DELETE FROM stock WHERE k = 3;
-- step
INSERT INTO stock VALUES (3, 1, 'b', 1.0, FALSE);
-- step
DELETE FROM stock WHERE id = 8;
-- step
INSERT INTO stock VALUES (1, 0, 'ab', 0.5, TRUE);
-- step
INSERT INTO stock VALUES (4, 1, 'b', -1.5, FALSE);
-- step
UPDATE stock SET f = 2.25 WHERE f = 0.5;
-- step
UPDATE stock SET f = 1.0 WHERE f = -1.5;
-- step
INSERT INTO stock VALUES (7, 0, 'ab', 2.25, FALSE);
-- step
BEGIN;
INSERT INTO stock VALUES (4, 1, 'b', -1.5, TRUE);
-- step
UPDATE stock SET k = k + 2 WHERE id = 4;
-- step
ROLLBACK;
UPDATE stock SET id = 2 WHERE id = 7;
-- step
UPDATE stock SET k = k + 1 WHERE id = 4;
-- step
DELETE FROM stock WHERE id = 4;
-- step
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (1, 0, 'ab', 2.25, TRUE);
-- step
UPDATE stock SET k = 2 WHERE id = 2;
-- step
BEGIN;
UPDATE stock SET id = 6 WHERE id = 1;
-- step
ROLLBACK;
INSERT INTO stock VALUES (3, 1, 'b', 1.0, FALSE);
-- step
UPDATE stock SET k = 2 WHERE id = 3;
-- step
UPDATE stock SET s = 'B' WHERE id = 3;
-- step
UPDATE stock SET f = 0.5 WHERE f = 2.25;
-- step
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO stock VALUES (7, 3, 'a', 1.0, TRUE);
-- step
INSERT INTO stock VALUES (1, 1, 'ab', 2.25, TRUE);
