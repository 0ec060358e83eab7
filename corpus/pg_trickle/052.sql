-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  | extreme_removed key_changed rollback |  |  | extreme_removed | extreme_removed |  |  |  | rollback |  |  |  |  |  |  |  | key_changed |  |  | extreme_removed truncate | extreme_removed |  | extreme_removed |  |  |  |  | extreme_removed | extreme_removed | extreme_removed | extreme_removed |  |  |  |  | extreme_removed rollback |  | extreme_removed |  |  | extreme_removed
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), x int, s text, f float8);
INSERT INTO stock VALUES (2, -1, 2, 'a', 1.0), (5, 1, 0, 'b', -1.5), (1, -1, 2, 'B', -1.5), (3, 0, 1, 'b', 1.0);
-- view v1 AUTO
SELECT f, min(id) FILTER(WHERE s <> 'b') AS c1 FROM stock GROUP BY f;
-- step
DELETE FROM stock WHERE id = 2;
-- step
UPDATE stock SET x = -1 WHERE x = 2;
INSERT INTO stock VALUES (4, 2, 1, 'B', 2.25);
UPDATE stock SET x = x + 1 WHERE id = 1;
-- step
UPDATE stock SET x = x WHERE id = 3;
UPDATE stock SET id = 2 WHERE id = 5;
BEGIN;
INSERT INTO stock VALUES (6, 1, 0, 'a', 0.5);
-- refresh
ROLLBACK;
-- step
UPDATE stock SET f = 2.25 WHERE s = 'B';
-- step
INSERT INTO stock VALUES (5, 0, 1, 'b', 1.0);
-- step
BEGIN;
INSERT INTO stock VALUES (9, 0, 0, 'a', 0.5);
SAVEPOINT p;
INSERT INTO stock VALUES (0, 3, 2, 'b', 0.5);
DELETE FROM stock WHERE id BETWEEN 5 AND 9;
-- refresh
RELEASE p;
UPDATE stock SET f = -1.5 WHERE id = 4;
COMMIT;
-- step
INSERT INTO stock VALUES (7, 1, 2, 'a', -1.5);
DELETE FROM stock WHERE id = 0;
UPDATE stock SET x = -1 WHERE id = 4;
-- step
-- skip: v1
INSERT INTO stock VALUES (8, 3, 1, 'ab', -1.5);
-- refresh
MERGE INTO stock USING (VALUES (CAST(1 AS int), CAST(-1 AS int), CAST(0 AS int), CAST('B' AS text), CAST(2.25 AS float8)), (5, 1, -1, 'b', 1.0)) AS new_rows(id, k, x, s, f) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET f = new_rows.f WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f);
-- step
UPDATE stock SET s = 'ab' WHERE f = -1.5;
-- step
INSERT INTO stock VALUES (10, 2, 1, 'a', 0.5);
-- step
INSERT INTO stock VALUES (6, 2, 0, 'b', -1.5);
BEGIN;
INSERT INTO stock VALUES (9, 0, 1, 'ab', 2.25);
INSERT INTO stock VALUES (14, -1, 2, 'b', 0.5), (12, 0, 2, 'ab', 1.0), (11, -1, 2, 'ab', 1.0);
ROLLBACK;
-- step
-- skip: v1
UPDATE stock SET f = -1.5 WHERE id = 5;
DELETE FROM stock WHERE id = 5;
-- refresh
-- step
-- skip: v1
UPDATE stock SET s = 'B' WHERE id BETWEEN 4 AND 7;
-- step
DELETE FROM stock WHERE f = -1.5;
-- step
INSERT INTO stock VALUES (2, 1, 0, 'ab', -1.5), (4, 2, -1, 'B', -1.5), (7, 1, 2, 'B', -1.5), (8, 3, 1, 'ab', -1.5), (6, 2, 0, 'B', -1.5);
-- step
UPDATE stock SET x = -1 WHERE id = 3;
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO stock VALUES (11, 1, 2, 'B', 2.25);
-- step
UPDATE stock SET f = -1.5 WHERE id = 10;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 8;
UPDATE stock SET id = 3 WHERE id = 7;
UPDATE stock SET id = 9 WHERE id = 3;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 9;
-- step
UPDATE stock SET f = 0.5 WHERE id = 10;
UPDATE stock SET s = 'b' WHERE id = 10;
-- step
TRUNCATE stock;
INSERT INTO stock VALUES (3, 1, 2, 'b', -1.5), (1, 3, 3, 'b', 1.0);
DELETE FROM stock WHERE x = 3;
-- step
DELETE FROM stock WHERE f = -1.5;
-- step
INSERT INTO stock VALUES (3, 2, 2, 'B', 0.5);
-- step
DELETE FROM stock WHERE id = 3;
INSERT INTO stock VALUES (1, 2, 3, 'a', 0.5);
UPDATE stock SET f = -1.5 WHERE f = 0.5;
-- step
INSERT INTO stock VALUES (4, 1, 2, 'B', 0.5);
-- step
INSERT INTO stock VALUES (3, 2, 1, 'b', -1.5);
-- refresh
INSERT INTO stock VALUES (5, 3, -1, 'a', 1.0), (6, 0, -1, 'a', 2.25), (2, 0, 0, 'a', 2.25), (-1, 2, 2, 'b', -1.5);
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 2, 3, 'B', -1.5), (8, -1, 2, 'b', 0.5) ON CONFLICT (id) DO NOTHING;
UPDATE stock SET x = x;
INSERT INTO stock VALUES (12, 0, 3, 'a', 0.5);
-- step
UPDATE stock SET f = 2.25 WHERE s = 'a';
-- step
DELETE FROM stock WHERE f = 2.25;
-- step
INSERT INTO stock VALUES (1, 2, 3, 'a', 2.25), (5, 3, -1, 'a', 2.25), (6, 0, -1, 'a', 2.25), (2, 0, 0, 'a', 2.25), (12, 0, 3, 'a', 2.25);
-- step
DELETE FROM stock WHERE id = 12;
INSERT INTO stock VALUES (12, 1, -1, 'B', -1.5);
-- step
DELETE FROM stock WHERE f = -1.5;
-- step
MERGE INTO stock USING (VALUES (CAST(6 AS int), CAST(0 AS int), CAST(-1 AS int), CAST('b' AS text), CAST(2.25 AS float8)), (10, 1, -1, 'b', -1.5)) AS new_rows(id, k, x, s, f) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f);
-- step
-- skip: v1
UPDATE stock SET x = 2 WHERE id = 5;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 2, 1, 'b', 2.25), (11, 1, -1, 'ab', 2.25);
-- step
INSERT INTO stock VALUES (12, 3, 0, 'B', 1.0);
-- step
BEGIN;
UPDATE stock SET x = 2 WHERE id = 11;
DELETE FROM stock WHERE id = 11;
DELETE FROM stock WHERE id = 1;
ROLLBACK;
-- step
BEGIN;
INSERT INTO stock VALUES (7, 0, 2, 'a', 2.25);
SAVEPOINT p;
UPDATE stock SET f = 1.0 WHERE id = 11;
ROLLBACK TO p;
UPDATE stock SET x = 1 WHERE id = 6;
DELETE FROM stock WHERE id = 6;
COMMIT;
-- step
BEGIN;
DELETE FROM stock WHERE id = 11;
INSERT INTO stock VALUES (11, 1, 0, 'ab', 2.25);
INSERT INTO stock VALUES (14, 2, -1, 'b', 0.5);
DELETE FROM stock WHERE f = 2.25;
COMMIT;
-- step
MERGE INTO stock USING (VALUES (CAST(4 AS int), CAST(1 AS int), CAST(2 AS int), CAST('B' AS text), CAST(1.0 AS float8)), (-1, 2, -1, 'ab', -1.5)) AS new_rows(id, k, x, s, f) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET f = new_rows.f WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f);
-- step
-- skip: v1
INSERT INTO stock VALUES (5, 1, -1, 'a', -1.5);
INSERT INTO stock VALUES (6, 3, 0, 'b', -1.5);
-- step
DELETE FROM stock WHERE id = -1;
