-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | last_match |  | first_match | last_match | first_match | first_match |  | first_match |  |  | several_tables | extreme_removed first_match from_null last_match several_tables to_null | extreme_removed first_match from_null last_match several_tables to_null | extreme_removed first_match from_null last_match several_tables to_null | first_match from_null | to_null | to_null | to_null |  |  | last_match | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
INSERT INTO items VALUES (3, 1, -1, 'ab', 2.25, '1995-01-30'), (2, 2, 1, NULL, 1.00, '1995-01-30'), (1, 3, 2, 'B', 10.00, '1996-02-29'), (4, 2, 2, NULL, 2.25, NULL), (5, 3, 3, 'ab', 10.00, '1995-01-30'), (8, 3, -1, 'B', 0.50, '1995-03-01');
INSERT INTO stock VALUES (4, 1, 0, 'a', 1.0, TRUE), (2, 2, 1, 'a', 1.0, FALSE), (5, 2, 3, 'a', 1.0, FALSE), (1, -1, 1, 'ab', 1.0, FALSE), (8, -1, 4, 'ab', 1.0, NULL), (6, -1, 1, 'a', NULL, NULL), (10, -1, 2, 'b', 1.0, FALSE);
-- view v1
SELECT DISTINCT min(n) AS c2 FROM items AS r1 CROSS JOIN stock AS r2 JOIN stock AS r3 USING (f) WHERE r3.ok OR ((coalesce(r2.x, (-1))) <> 2);
-- view v2
SELECT r1.id * 0 AS id, r1.x, r2.x AS c1 FROM stock AS r1 LEFT JOIN stock AS r2 ON r1.x = r2.x;
-- view v3
SELECT id, k, x, n FROM items AS r1 WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE d < DATE '1995-01-31' AND k < r1.k);
-- view v4
SELECT DISTINCT id, s, k, x FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE ok = FALSE AND id = r1.x AND k = r1.k);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (11, -1, 3, 'a', 1.0, TRUE);
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (10, 3, 1, 'b', 10.00, '1995-03-01');
-- step
-- skip: v1, v3
DELETE FROM stock WHERE id BETWEEN 5 AND 8;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (11, -1, 1, 'ab', 0.50, '1995-01-30');
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (6, -1, 1, 'b', 0.5, TRUE), (0, NULL, 1, 'B', 1.0, FALSE), (3, NULL, 2, 'ab', NULL, FALSE), (5, -1, NULL, NULL, 1.0, NULL);
-- step
-- skip: v1, v3
DELETE FROM stock WHERE id = 0;
-- step
-- skip: v4
UPDATE stock SET x = x + 2 WHERE id = 3;
-- step
-- skip: v1, v2, v4
UPDATE stock SET ok = FALSE WHERE id = 6;
UPDATE stock SET ok = TRUE WHERE id = 6;
UPDATE stock SET ok = FALSE WHERE id = 6;
DELETE FROM items WHERE n = 1.00;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (2, 2, 1, NULL, 1.00, '1995-01-30');
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (9, 0, 1, NULL, -1.5, TRUE);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (-1, 2, 3, NULL, NULL, FALSE);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (7, NULL, 1, NULL, 0.00, '1995-02-01');
-- step
-- skip: v3, v4
UPDATE stock SET f = 1.0 WHERE id = 12;
INSERT INTO stock VALUES (12, -1, 0, 'b', -1.5, TRUE);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (6, -1, 0, 'ab', 1.00, NULL);
UPDATE items SET n = NULL WHERE id = 7;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (9, 2, 2, 'a', 1.00, '1995-01-31'), (14, 1, 1, 'ab', 2.25, '1995-01-30');
-- step
-- skip: v1, v3
WITH written1 AS (INSERT INTO stock VALUES (15, 2, -1, 'B', -1.5, FALSE) RETURNING 1), written2 AS (UPDATE items SET n = 0.50 WHERE n IS NULL RETURNING 1), written3 AS (DELETE FROM stock WHERE id = 3 RETURNING 1) DELETE FROM stock WHERE id = 12;
-- step
-- skip: v1, v3, v4
UPDATE stock SET ok = FALSE WHERE id = 5;
INSERT INTO stock VALUES (3, 0, 5, 'a', 2.25, TRUE);
-- step
-- skip: v2, v3
BEGIN;
UPDATE stock SET f = NULL WHERE s = 'b';
SAVEPOINT p;
UPDATE stock SET s = NULL WHERE id = 11;
UPDATE stock SET ok = TRUE WHERE id BETWEEN 1 AND 2;
-- step
ROLLBACK TO p;
DELETE FROM stock WHERE id = 9;
-- step
-- skip: v1, v2, v3
COMMIT;
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (9, NULL, 3, 'B', -1.5, FALSE);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (14, -1, 2, 'b', 1.0, NULL);
-- step
-- skip: v1, v3
DELETE FROM stock WHERE ok = FALSE;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE s = 'a';
