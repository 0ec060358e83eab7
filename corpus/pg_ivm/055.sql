-- engine: pg_ivm
-- origin: grown
-- transitions: | extreme_removed | rollback | rollback | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match |  | last_match several_tables to_null | last_match several_tables to_null | extreme_removed first_match last_match | extreme_removed first_match last_match | first_match several_tables to_null | first_match several_tables | extreme_removed first_match last_match several_tables truncate | extreme_removed first_match last_match several_tables truncate | extreme_removed first_match last_match several_tables truncate | extreme_removed first_match last_match several_tables truncate | extreme_removed first_match last_match to_null | extreme_removed first_match last_match | extreme_removed first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, f float8, ok boolean);
INSERT INTO stock VALUES (2, 1, -1, 1.0, TRUE), (NULL, 1, -1, 1.0, TRUE), (6, 1, 1, -1.5, TRUE), (NULL, 2, 1, 0.5, NULL), (2, 1, NULL, 1.0, FALSE), (2, 2, 0, -1.5, NULL), (2, 1, -1, 1.0, TRUE);
-- view v2
SELECT f, min(f) AS c1, k FROM stock GROUP BY f, k;
-- view v3
SELECT f, avg(f) AS c1 FROM stock GROUP BY f;
-- view v4
SELECT r1.id, r1.k FROM items AS r1 WHERE EXISTS(SELECT 1 FROM (SELECT r2.id, r2.k FROM items AS r2) AS r3 WHERE r3.id = r1.k);
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (8, 2, -1, 0.5, TRUE);
-- step
-- skip: v4
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v2, v3, v4
BEGIN;
DELETE FROM stock WHERE id = 8;
-- step
ROLLBACK;
-- step
-- skip: v4
BEGIN;
INSERT INTO stock VALUES (1, 3, -1, 1.0, FALSE);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (1, 3, -1, 'b', -1.50);
-- step
-- skip: v3
INSERT INTO stock VALUES (6, 1, -1, 0.5, FALSE);
-- step
-- skip: v2, v3, v4
UPDATE items SET x = 2 WHERE id = 1;
-- step
-- skip: v3, v4
COMMIT;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (4, 1, NULL, 'a', NULL);
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE id = 8;
-- step
-- skip: v3, v4
UPDATE stock SET x = NULL WHERE id = 6;
-- step
-- skip: v3
UPDATE items SET n = 0.50 WHERE id = 1;
DELETE FROM items WHERE k = 1;
-- step
-- skip: v4
DELETE FROM stock WHERE ok = FALSE;
-- step
INSERT INTO stock VALUES (1, 3, -1, 1.0, FALSE), (6, 1, NULL, 0.5, FALSE);
-- step
-- skip: v2, v3
UPDATE items SET n = NULL WHERE id = 1;
UPDATE items SET x = -1 WHERE id = 1;
INSERT INTO items VALUES (2, 1, -1, 'ab', 0.50);
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (2, 1, -1, 0.5, FALSE);
-- step
-- skip: v4
TRUNCATE stock;
-- step
-- skip: v2
DELETE FROM items WHERE id = 1;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (3, 2, 2, 'a', 10.00);
-- step
-- skip: v2, v3, v4
UPDATE items SET x = x + 1 WHERE id = 3;
-- step
-- skip: v4
UPDATE items SET x = 1 WHERE x = -1;
INSERT INTO items VALUES (5, 1, 1, 'b', 0.50);
UPDATE items SET n = NULL WHERE id = 5;
INSERT INTO stock VALUES (1, 1, 2, 0.5, TRUE);
-- step
-- skip: v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v4
INSERT INTO stock VALUES (2, 0, NULL, -1.5, TRUE), (2, 0, -1, 0.5, FALSE);
