-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  |  |  |  | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  |  | last_match several_tables | last_match several_tables |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | several_tables truncate | several_tables truncate | several_tables truncate | several_tables | several_tables | several_tables |  |  |  | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), items_code1 text, PRIMARY KEY (s, items_code1));
CREATE TABLE stock (id int, k int, x int, s text, ok boolean);
CREATE TABLE notes (nid int, u int, tag text, notes_code1 text, PRIMARY KEY (tag, notes_code1));
INSERT INTO items VALUES (1, 1, 0, 'ab', 0.00, 'k1'), (0, 1, 2, 'k1', 0.00, 'k2'), (0, 1, 0, 'k1', 2.25, 'k3'), (1, 0, 0, 'ab', -1.50, 'k5'), (1, 1, 3, 'ab', 0.50, 'k7');
INSERT INTO stock VALUES (1, 2, 0, 'a', FALSE), (5, 0, 0, 'B', FALSE), (5, 2, 0, 'ab', TRUE), (5, 0, 2, 'ab', FALSE), (1, 2, 0, 'a', FALSE);
INSERT INTO notes VALUES (1, 1, 'k3', 'k2'), (1, 2, 'k5', 'k3'), (1, 2, 'k6', 'k6'), (-1, -1, 'k2', 'k6');
-- view v1
SELECT id FROM (SELECT id FROM stock) AS r1;
-- view v2
SELECT nid, u, r1.tag || 'ab' AS tag FROM (SELECT nid, u, tag FROM notes WHERE coalesce(nid, 1) <= 1) AS r1;
-- view v3
SELECT r1.k, abs(r1.k) AS c1, r2.k AS c2 FROM items AS r1 CROSS JOIN items AS r2;
-- view v4
SELECT k, abs(k) AS c1 FROM items WHERE EXISTS(SELECT 1 FROM notes WHERE nid = k);
-- view v5
SELECT r1.id, r1.x, r1.s, r1.n FROM items AS r1 JOIN stock AS r2 USING (x);
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO stock VALUES (1, 1, 2, 'b', TRUE), (6, 1, 2, 'ab', TRUE), (5, 1, 3, 'b', FALSE), (6, 1, 2, 'a', TRUE);
-- step
-- skip: v1, v2
SAVEPOINT p;
DELETE FROM items WHERE s = 'ab';
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO items VALUES (3, 1, 2, 'ab', 2.25, 'k8');
-- step
-- skip: v2, v3, v5
COMMIT;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (2, 2, 'k1', 'k3'), (2, -1, 'a', 'k8'), (1, -1, 'k8', 'a'), (1, 3, 'a', 'a');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 1, 3, 'B', FALSE);
-- step
-- skip: v1, v2, v3, v4
UPDATE stock SET x = x + -1 WHERE id = 1;
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET u = 1 WHERE u = 3;
-- step
-- skip: v1, v2, v4
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1, v3, v5
DELETE FROM notes;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (1, 1, 3, 'ab', 0.50, 'k4');
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (-1, 0, 2, 'k2', 1.00, 'k5');
-- step
-- skip: v3, v5
INSERT INTO notes VALUES (0, -1, 'b', 'k2');
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET n = 0.50 WHERE n = 2.25;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (0, 2, 'k2', 'k4');
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE k = 0;
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (5, 0, 0, 'B', FALSE), (5, 0, 2, 'ab', FALSE);
-- step
-- skip: v4
DELETE FROM items WHERE k = 1;
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5
UPDATE stock SET id = 4 WHERE x = 0;
-- step
-- skip: v1, v2
DELETE FROM items WHERE s = 'k2' AND items_code1 = 'k5';
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (0, 1, 'k3', 'k4');
-- step
-- skip: v1, v3, v4, v5
DELETE FROM notes WHERE tag = 'b';
-- step
-- skip: v1, v3, v4, v5
DELETE FROM notes WHERE tag = 'k3' AND notes_code1 = 'k4';
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (0, 1, 'k3', 'k4');
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (1, 1, 'k3', 'k4'), (0, 2, 'k6', 'k2') ON CONFLICT (tag, notes_code1) DO UPDATE SET nid = excluded.nid;
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET nid = -1 WHERE tag = 'k6' AND notes_code1 = 'k2';
-- step
-- skip: v4
TRUNCATE stock, notes;
-- step
-- skip: v2, v4, v5
INSERT INTO items VALUES (-1, 1, -1, 'ab', 2.25, 'k3'), (1, 1, 1, 'ab', 0.00, 'a');
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (2, 0, 'k2', 'k1');
-- step
-- skip: v1, v2, v4, v5
INSERT INTO items VALUES (1, 1, 3, 'ab', -1.50, 'k1');
-- step
-- skip: v1, v2, v4, v5
DELETE FROM items WHERE id = -1;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (0, 1, 'k1', 'k4');
-- step
-- skip: v1, v3, v4, v5
MERGE INTO notes USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST('k1' AS text), CAST('k4' AS text)), (2, 1, 'k4', 'k2')) AS new_rows(nid, u, tag, notes_code1) ON notes.tag = new_rows.tag AND notes.notes_code1 = new_rows.notes_code1 WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.u, new_rows.tag, new_rows.notes_code1);
-- step
-- skip: v1
DELETE FROM items WHERE s = 'ab' AND items_code1 = 'k1';
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (1, 2, 1, 'ab', TRUE), (-1, 3, 1, 'ab', TRUE), (4, 3, 1, 'ab', TRUE);
-- step
-- skip: v1, v2
DELETE FROM items WHERE s = 'ab' AND items_code1 = 'a';
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (1, 2, 'k2', 'k2');
