-- engine: pg_ivm
-- origin: grown
-- transitions: rollback to_null | rollback to_null |  |  |  | to_null | several_tables | several_tables |  |  | several_tables to_null | several_tables to_null | several_tables to_null | several_tables | key_changed several_tables | from_null | from_null |  |  |  |  |  | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int REFERENCES items ON DELETE SET NULL ON UPDATE CASCADE, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, ok boolean);
INSERT INTO items VALUES (1, NULL, 1.00), (2, NULL, 0.00);
INSERT INTO stock VALUES (4, 0, FALSE), (2, 2, FALSE), (5, 1, NULL), (6, NULL, TRUE);
-- view v1
SELECT id, k FROM items WHERE k > 2 AND n <> 0.50;
-- view v2
SELECT DISTINCT count(*) AS c1, ok FROM stock AS r1 GROUP BY ok;
-- view v3
SELECT k, k - 2 AS c2 FROM items WHERE k > 2;
-- view v4
SELECT r1.k + (-1) AS k FROM items AS r1 WHERE r1.k > 2;
-- view v6
WITH w1 AS (SELECT k FROM items AS r2 WHERE id <= 2) SELECT k FROM w1 AS r1 WHERE k > 2 AND (((k < 0) OR (k < 3)) OR (k IS NOT NULL));
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
INSERT INTO items VALUES (6, NULL, 0.50), (4, NULL, -1.50);
-- step
UPDATE items SET n = NULL WHERE id = 6;
ROLLBACK;
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET ok = FALSE WHERE id = 6;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (3, 3, FALSE);
-- step
-- skip: v1, v3, v4, v6
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET ok = NULL WHERE id = 3;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (-1, 2, TRUE), (6, 1, TRUE);
-- step
-- skip: v1, v3, v4, v6
-- refresh
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v3, v4, v6
BEGIN;
INSERT INTO items VALUES (1, 2, 2.25), (4, 2, 1.00), (3, 2, 1.50);
-- step
-- refresh
-- fails
DELETE FROM v4;
ROLLBACK;
-- step
-- skip: v1, v2, v3, v6
UPDATE items SET n = NULL WHERE id = 2;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE stock SET k = k + 2 WHERE id = -1;
-- step
-- skip: v1, v3, v6
DELETE FROM stock WHERE id BETWEEN 3 AND 5;
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (3, 1, FALSE);
-- step
-- skip: v1, v3, v4, v6
DELETE FROM items WHERE id = 2;
UPDATE stock SET id = 8 WHERE id = 3;
-- refresh
INSERT INTO stock VALUES (5, 2, FALSE);
-- step
-- skip: v1, v3, v4, v6
INSERT INTO items VALUES (1, NULL, 2.25);
-- step
-- skip: v2
INSERT INTO items VALUES (3, 1, 1.00);
UPDATE items SET k = 3 WHERE id = 1;
-- step
-- skip: v2
INSERT INTO items VALUES (2, 3, 1.00);
-- step
-- skip: v1, v3, v6
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v4, v6
INSERT INTO stock VALUES (6, 1, TRUE), (8, 1, FALSE);
-- step
UPDATE items SET k = 1 WHERE id = 1;
-- step
-- skip: v2, v6
INSERT INTO items VALUES (4, 3, 2.25);
-- step
-- skip: v1, v2, v6
BEGIN;
INSERT INTO items VALUES (5, 3, NULL);
-- step
-- skip: v3, v4, v6
INSERT INTO stock VALUES (0, 0, FALSE), (9, 0, FALSE), (7, 0, FALSE);
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2, v6
INSERT INTO items VALUES (5, 3, -0.50);
-- step
-- skip: v2, v6
COMMIT;
INSERT INTO items VALUES (6, 3, 1.00);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (10, 5, -0.50);
-- step
-- skip: v1, v3, v6
UPDATE stock SET k = 1 WHERE id = 9;
-- step
-- skip: v2, v6
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (4, 0, FALSE);
