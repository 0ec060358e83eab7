-- engine: turso
-- origin: grown
-- transitions: |  |  | first_match | first_match last_match to_null | first_match last_match to_null | first_match last_match to_null | first_match last_match | first_match last_match | first_match last_match | last_match | last_match | last_match | last_match |  |  | first_match | first_match | first_match | first_match | first_match | last_match | first_match | from_null to_null
-- setup
CREATE TABLE stock (id int, k int, ok boolean);
INSERT INTO stock VALUES (4, 2, NULL), (1, 4, TRUE), (6, 4, NULL), (6, -1, FALSE), (NULL, -1, TRUE), (4, NULL, TRUE), (7, 0, FALSE), (-1, NULL, TRUE), (6, 4, NULL);
-- view v1
SELECT DISTINCT id, k FROM stock;
-- view v2
SELECT DISTINCT id, k FROM stock WHERE CAST(ok AS int) IN (2, 1);
-- view v3
SELECT DISTINCT r1.id, r1.k FROM stock AS r1 UNION SELECT r2.k AS id, r2.id AS k FROM stock AS r2;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2
INSERT INTO stock VALUES (6, 4, FALSE);
-- step
-- skip: v2
DELETE FROM stock WHERE k = 0;
-- step
INSERT INTO stock VALUES (4, 3, TRUE), (8, 6, FALSE), (8, 1, FALSE), (5, 6, FALSE);
-- step
INSERT INTO stock VALUES (2, 1, TRUE);
-- step
UPDATE stock SET id = NULL WHERE id = 4;
-- step
INSERT INTO stock VALUES (12, 1, NULL), (12, 0, TRUE);
-- step
UPDATE stock SET id = id + 1 WHERE id BETWEEN 2 AND 5;
-- step
UPDATE stock SET id = 17 WHERE id = -1;
-- step
DELETE FROM stock WHERE id IS NULL;
-- step
-- skip: v2
UPDATE stock SET k = 0 WHERE id = 8;
-- step
UPDATE stock SET id = 8 WHERE id = 1;
-- step
DELETE FROM stock WHERE id = 8;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 6;
-- step
UPDATE stock SET id = 6 WHERE id = 17;
-- step
DELETE FROM stock WHERE id = 6;
-- step
DELETE FROM stock WHERE id = 12;
-- step
INSERT INTO stock VALUES (2, 1, TRUE);
-- step
INSERT INTO stock VALUES (3, 2, TRUE);
-- step
BEGIN;
INSERT INTO stock VALUES (3, 2, TRUE);
UPDATE stock SET k = k + 1 WHERE id = 3;
-- step
ROLLBACK;
-- step
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2
INSERT INTO stock VALUES (1, 1, FALSE), (NULL, 2, FALSE);
-- step
-- skip: v2
UPDATE stock SET id = 6 WHERE id IS NULL;
