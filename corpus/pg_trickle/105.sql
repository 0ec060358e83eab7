-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |  |
-- setup
CREATE TABLE stock (id int, k int NOT NULL CHECK (k <> -7), f float8, ok boolean);
-- view v1 IMMEDIATE
SELECT id, f, length(CAST(k AS text)) AS c1 FROM stock;
-- step
INSERT INTO stock VALUES (1, 2, 0.5, FALSE);
-- step
UPDATE stock SET k = 0 WHERE id = 1;
-- step
UPDATE stock SET k = -1 WHERE k = 0;
-- step
-- refresh
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO stock VALUES (1, 3, 1.0, FALSE);
-- step
UPDATE stock SET k = -1 WHERE id = 1;
-- step
UPDATE stock SET k = 2 WHERE id = 1;
-- step
DELETE FROM stock WHERE k = 2;
-- step
INSERT INTO stock VALUES (1, -1, 1.0, FALSE);
-- step
BEGIN;
INSERT INTO stock VALUES (2, 2, 2.25, FALSE);
-- step
COMMIT;
INSERT INTO stock VALUES (6, 0, 2.25, FALSE);
-- step
DELETE FROM stock WHERE k = 2;
-- step
INSERT INTO stock VALUES (2, 2, 2.25, FALSE);
-- step
UPDATE stock SET k = 1 WHERE id = 2;
BEGIN;
DELETE FROM stock WHERE id = 2;
-- step
UPDATE stock SET id = 5 WHERE id = 6;
-- step
DELETE FROM stock WHERE id = 5;
-- step
INSERT INTO stock VALUES (4, 2, -1.5, FALSE);
-- step
ROLLBACK;
-- step
UPDATE stock SET k = 1 WHERE id = 6;
BEGIN;
DELETE FROM stock WHERE id BETWEEN 1 AND 2;
-- step
UPDATE stock SET id = id + -1 WHERE id = 6;
-- step
COMMIT;
INSERT INTO stock VALUES (2, 3, -1.5, FALSE), (1, 3, -1.5, TRUE), (3, -1, -1.5, FALSE), (1, 1, -1.5, FALSE);
-- step
-- fails
INSERT INTO stock VALUES (7, 2, 1.0, TRUE), (3, -1, 1.0, FALSE), (2, -7, 2.25, TRUE);
DELETE FROM stock WHERE k = -1;
-- step
INSERT INTO stock VALUES (5, 1, 2.25, FALSE);
-- step
INSERT INTO stock VALUES (-1, 1, 0.5, TRUE);
-- step
DELETE FROM stock WHERE id = -1;
-- step
DELETE FROM stock WHERE f = -1.5;
-- step
INSERT INTO stock VALUES (2, 3, -1.5, FALSE), (1, 3, -1.5, TRUE), (1, 1, -1.5, FALSE);
-- step
BEGIN;
INSERT INTO stock VALUES (9, 1, -1.5, TRUE);
-- step
SAVEPOINT p;
INSERT INTO stock VALUES (7, 1, 0.5, TRUE);
-- step
ROLLBACK TO p;
UPDATE stock SET k = k WHERE id = 9;
-- step
COMMIT;
UPDATE stock SET f = 1.0 WHERE id = 5;
-- step
INSERT INTO stock VALUES (2, 2, 0.5, FALSE);
-- step
BEGIN;
DELETE FROM stock WHERE k = 1;
-- step
COMMIT;
-- step
INSERT INTO stock VALUES (2, 3, -1.5, FALSE);
-- step
-- switch: v1 IMMEDIATE
INSERT INTO stock VALUES (5, -1, 1.0, TRUE);
-- step
UPDATE stock SET k = -1 WHERE id = 2;
-- step
INSERT INTO stock VALUES (2, -1, -1.5, FALSE);
-- step
DELETE FROM stock WHERE id = 2;
-- step
BEGIN;
UPDATE stock SET id = 3 WHERE id = 5;
-- step
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (1, 2, 2.25, FALSE), (4, 1, 1.0, TRUE), ('oops', -1, 1.0, TRUE);
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO stock VALUES (2, 2, 2.25, FALSE);
-- step
DELETE FROM stock WHERE id = 1;
-- step
DELETE FROM stock WHERE f = 2.25;
-- step
INSERT INTO stock VALUES (2, 2, 2.25, FALSE);
-- step
DELETE FROM stock WHERE id = 2;
-- step
UPDATE stock SET k = 2 WHERE id = 3;
-- step
UPDATE stock SET k = 2 WHERE id = 3;
UPDATE stock SET k = 1 WHERE id = 3;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 2,1,2.25,False
-- copy: 1,1,-1.5,True
-- copy: 5,1,-1.5,True
