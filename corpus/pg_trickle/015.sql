-- engine: pg_trickle
-- origin: grown
-- options: append_only, partition_by=RANGE:4
-- transitions: first_match | from_null | first_match to_null | first_match from_null | first_match |  | first_match last_match several_tables | first_match key_changed | first_match key_changed to_null | first_match |  |  |  | first_match from_null rollback |  | from_null | from_null | first_match | to_null |  |  | first_match to_null | first_match | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, s text, n numeric(9, 2), d date);
CREATE INDEX ON items (n);
CREATE TABLE notes (nid int PRIMARY KEY, w int);
CREATE INDEX ON notes (w);
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.s, r1.n, coalesce((r1.x IS NOT NULL), TRUE) AS c2 FROM items AS r1 WHERE r1.x = (SELECT sum(r2.nid) AS c1 FROM notes AS r2 WHERE r2.nid = r1.x) OR r1.x IS NULL ORDER BY r1.n DESC, 1, 2, 4 LIMIT 1;
-- step
INSERT INTO items VALUES (1, NULL, 'ab', 0.50, '1996-02-29');
-- step
UPDATE items SET x = 1 WHERE id = 1;
-- step
BEGIN;
INSERT INTO items VALUES (5, 2, 'ab', 0.50, NULL);
SAVEPOINT p;
UPDATE items SET x = NULL WHERE n = 0.50;
ROLLBACK TO p;
COPY items FROM STDIN (FORMAT csv);
-- copy: 4,,"a",,1996-02-29
-- copy: 3,2,"ab",0.50,1995-01-31
-- copy: 6,1,"ab",-1.50,1995-03-01
COMMIT;
-- step
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(0 AS int), CAST('a' AS text), CAST(NULL AS numeric(9, 2)), CAST('1996-02-29' AS date)), (8, NULL, 'B', 1.00, NULL)) AS new_rows(id, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
INSERT INTO items VALUES (7, 3, 'ab', NULL, '1995-01-31');
UPDATE items SET s = 'b' WHERE x = 3;
-- step
-- skip: v1
INSERT INTO notes VALUES (1, 0);
INSERT INTO items VALUES (10, 2, 'ab', 0.50, '1995-01-31');
-- step
-- skip: v1
DELETE FROM items WHERE id = 6;
-- step
INSERT INTO items VALUES (2, 1, NULL, 0.00, '1995-03-01'), (9, NULL, 'a', 2.25, '1996-02-29'), (6, 1, 'b', 2.25, NULL);
UPDATE items SET x = x + 1 WHERE id = 7;
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1
BEGIN;
UPDATE items SET id = 13 WHERE id = 6;
UPDATE items SET s = 'a' WHERE id BETWEEN 10 AND 13;
-- step
-- skip: v1
UPDATE items SET x = 0 WHERE x = 1;
COMMIT;
UPDATE items SET d = NULL WHERE id = 9;
UPDATE items SET x = -1 WHERE id BETWEEN 4 AND 5;
INSERT INTO items VALUES (6, -1, 'a', -1.50, '1996-02-29');
UPDATE items SET d = '1995-03-01' WHERE id = 4;
-- step
INSERT INTO items VALUES (15, 3, 'a', 1.00, '1995-03-01'), (12, 3, 'ab', NULL, '1996-02-29');
-- step
UPDATE items SET n = n WHERE id = 1;
BEGIN;
UPDATE items SET s = 'b' WHERE s = 'a';
DELETE FROM items WHERE x = 3;
-- step
DELETE FROM items WHERE id BETWEEN 9 AND 10;
ROLLBACK;
-- step
UPDATE items SET n = 2.25 WHERE n = 0.50;
-- step
BEGIN;
INSERT INTO items VALUES (8, NULL, 'B', 1.00, '1995-03-01'), (17, NULL, NULL, 1.00, '1996-02-29') ON CONFLICT (id) DO UPDATE SET d = excluded.d;
DELETE FROM items WHERE id = 7;
ROLLBACK;
-- step
-- skip: v1
UPDATE items SET x = -1 WHERE n = 0.00;
-- step
-- skip: v1
BEGIN;
UPDATE items SET s = 'a' WHERE id = 2;
DELETE FROM items WHERE id = 2;
DELETE FROM items WHERE id = 1;
-- step
UPDATE items SET n = 1.00 WHERE id = 3;
UPDATE items SET n = 2.25 WHERE id = 3;
ROLLBACK;
-- step
DELETE FROM items WHERE id = 8;
INSERT INTO items VALUES (8, NULL, 'B', 1.00, NULL);
-- step
UPDATE items SET s = 'B', x = NULL WHERE id = 7;
UPDATE items SET s = s WHERE id = 1;
-- step
-- skip: v1
UPDATE items SET x = 1 WHERE id = 6;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1
DELETE FROM items WHERE s = 'a';
-- step
BEGIN;
UPDATE items SET n = NULL WHERE id = 5;
SAVEPOINT p;
UPDATE items SET s = 'a' WHERE id = 12;
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE id BETWEEN 7 AND 8;
COMMIT;
-- step
-- skip: v1
INSERT INTO items VALUES (1, -1, NULL, 0.00, '1995-03-01');
-- step
INSERT INTO items VALUES (6, 2, 'ab', 0.00, '1995-03-01');
