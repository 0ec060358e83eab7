-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | key_changed | first_match | first_match | first_match | first_match |  |  |  | key_changed |  |  |  |  |  |  |  |  | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables |  |  |  |  | rollback several_tables | rollback several_tables |  |  |  |  |  |  | several_tables | several_tables | several_tables |  |  | key_changed | key_changed | key_changed | key_changed several_tables truncate | several_tables truncate | several_tables truncate | first_match several_tables | first_match several_tables | first_match several_tables |  |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int NOT NULL CHECK (k <> -7), x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int NOT NULL CHECK (k <> -7), x int, s text, f float8, ok boolean);
INSERT INTO items VALUES (4, 1, 2, 'a'), (3, 2, 2, 'a'), (1, 1, 2, 'b'), (7, 1, 2, 'a'), (6, 1, 3, 'ab');
INSERT INTO stock VALUES (2, 1, -1, 'ab', 0.5, FALSE), (4, -1, 2, 'ab', 0.5, TRUE), (1, 2, -1, 'a', -1.5, TRUE), (7, 0, 2, 'ab', 1.0, TRUE);
-- view v1
SELECT r1.id, r1.s, r1.f FROM (SELECT r2.id, r2.s, r2.f FROM stock AS r2) AS r1;
-- view v2
SELECT id, k, x FROM items WHERE (k % 2) <= 1;
-- view v3
SELECT r1.id, r1.s FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE r2.x = 2);
-- view v4
SELECT r1.id, r1.k, r2.x FROM items AS r1 JOIN items AS r2 ON r1.x = r2.x;
-- step
INSERT INTO items VALUES (8, 1, 3, 'a');
-- step
-- skip: v2, v4
-- suspend: v1
UPDATE stock SET f = 1.0 WHERE f = 0.5;
-- step
-- skip: v2, v3
-- resume: v1
-- step
-- skip: v1
UPDATE items SET id = 9 WHERE id = 1;
-- step
-- skip: v3
BEGIN;
UPDATE items SET x = -1 WHERE id = 3;
-- step
-- skip: v1
SAVEPOINT p;
INSERT INTO items VALUES (1, 2, 2, 'ab');
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO items VALUES (2, 1, 3, 'a');
-- step
-- skip: v1
COMMIT;
-- reconnect
INSERT INTO items VALUES (10, -1, 2, 'b');
-- step
-- skip: v4
DELETE FROM stock WHERE s = 'ab';
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (2, 1, -1, 'ab', 1.0, FALSE), (4, -1, 2, 'ab', 1.0, TRUE), (7, 0, 2, 'ab', 1.0, TRUE);
-- step
-- skip: v2, v3, v4
UPDATE stock SET f = 2.25 WHERE id = 4;
-- step
-- skip: v1
UPDATE items SET id = 5 WHERE id = 7;
-- step
-- skip: v1
INSERT INTO items VALUES (7, 1, 2, 'a'), (12, 1, 3, 'ab');
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (2, 1, -1, 'ab', 1.0, FALSE);
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (1, 2, -1, 'a', -1.5, TRUE);
-- step
-- skip: v2, v3, v4
-- reconnect
INSERT INTO stock VALUES (8, 0, 1, 'B', -1.5, FALSE);
-- step
-- skip: v2, v3, v4
COPY stock FROM STDIN (FORMAT csv);
-- copy: 3,-1,2,"b",0.5,False
-- copy: 6,2,2,"b",1.0,False
-- step
-- skip: v1
INSERT INTO items VALUES (13, -1, -1, 'ab');
-- step
-- skip: v1
INSERT INTO items VALUES (1, 1, 2, 'B');
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (9, -1, 2, 'B', -1.5, FALSE);
-- step
-- skip: v1
INSERT INTO items VALUES (16, 0, 3, 'a');
-- step
-- skip: v1
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (5, 2, 2, 'B', 1.0, TRUE);
-- step
DELETE FROM items WHERE k = 1;
-- step
-- skip: v1
INSERT INTO items VALUES (5, 1, -1, 'b');
-- step
-- skip: v2, v3, v4
UPDATE stock SET s = 'ab' WHERE id = 6;
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2, v3
BEGIN;
INSERT INTO stock VALUES (6, 1, 3, 'ab', 2.25, FALSE);
-- step
ROLLBACK;
UPDATE items SET x = 2 WHERE id = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (6, 0, 2, 'a');
-- step
-- skip: v1, v3
UPDATE items SET k = 1 WHERE id = 10;
-- step
BEGIN;
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1
MERGE INTO items USING (VALUES (CAST(16 AS int), CAST(0 AS int), CAST(-1 AS int), CAST('a' AS text)), (2, 0, 2, 'b')) AS new_rows(id, k, x, s) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s);
-- step
ROLLBACK;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (11, 0, 2, 'ab', 1.0, TRUE);
-- step
-- skip: v1, v3
UPDATE items SET x = 2 WHERE id = 13;
-- step
-- skip: v1
INSERT INTO items VALUES (2, 3, -1, 'a'), (1, 3, -1, 'b');
-- step
-- skip: v2, v3
UPDATE stock SET f = 0.5 WHERE id = 2;
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE f = 1.0;
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (7, 0, 2, 'ab', 1.0, TRUE), (5, 2, 2, 'B', 1.0, TRUE), (11, 0, 2, 'ab', 1.0, TRUE);
-- step
-- skip: v1
BEGIN;
UPDATE items SET id = 11 WHERE id = 6;
-- step
-- skip: v1, v2, v4
UPDATE items SET s = 'B' WHERE id = 11;
-- step
-- skip: v1
DELETE FROM items WHERE id = 13;
-- step
-- skip: v4
COMMIT;
TRUNCATE stock;
-- step
-- skip: v3
DELETE FROM items WHERE id = 16;
-- step
-- skip: v1, v3
DELETE FROM items WHERE x = 2;
-- step
-- skip: v1, v3
INSERT INTO items VALUES (4, 2, 1, 'a');
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (2, 1, 2, 'a', -1.5, FALSE);
-- step
-- skip: v1
INSERT INTO items VALUES (8, 2, -1, 'a');
-- step
-- skip: v1
BEGIN;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1
INSERT INTO items VALUES (3, 2, -1, 'b');
-- step
-- skip: v2, v4
-- drop: v1
COMMIT;
UPDATE stock SET f = 0.5 WHERE f = -1.5;
-- repair: v3
-- step
-- skip: v2, v4
BEGIN;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v2, v3
UPDATE items SET s = s WHERE id = 2;
COMMIT;
