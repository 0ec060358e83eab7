-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables to_null | last_match | to_null | to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | last_match several_tables | last_match several_tables | first_match last_match | first_match last_match | to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | from_null last_match to_null | first_match | last_match several_tables | last_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null |  | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match last_match | first_match last_match |  | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match |  | from_null several_tables | from_null several_tables | last_match | from_null several_tables | from_null several_tables | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (2, 2, -1, 'B', '1995-03-01'), (4, 3, 2, NULL, '1995-03-01'), (6, 2, 1, 'ab', '1996-02-29'), (7, -1, -1, 'b', '1996-02-29'), (5, 2, 3, 'B', '1995-03-01');
INSERT INTO stock VALUES (3, 1, 3, 'B', 2.25, FALSE), (4, NULL, 1, 'ab', 1.0, FALSE), (6, 2, 1, 'ab', 1.0, TRUE), (7, NULL, 2, 'ab', 2.25, FALSE);
INSERT INTO notes VALUES (4, 2, 0, -1, 'a', 'b'), (2, 2, 0, -1, 'B', 'a'), (1, 2, 1, -1, 'B', 'b'), (3, NULL, 2, 1, 'B', 'b');
-- view v1
SELECT r1.id, r2.nid, r1.k, r1.f, r2.tag FROM stock AS r1 CROSS JOIN notes AS r2;
-- view v2
SELECT DISTINCT items.id, items.k FROM items WHERE EXISTS(SELECT 1 FROM notes WHERE notes.w < items.k) AND items.s NOT LIKE '%b';
-- view v3
SELECT id, k, d FROM items;
-- view v5
SELECT id, s, f, ok, f AS c1 FROM stock;
-- view v6
WITH w1 AS (SELECT r2.id, r2.k, r2.x FROM items AS r2) SELECT r1.nid, r1.u, r1.tag, r3.id FROM notes AS r1 JOIN w1 AS r3 ON r1.nid <> r3.x WHERE CASE WHEN (r1.nid <> 2) THEN (r1.body = r1.tag) ELSE ((r1.sid * 1) = 1) END AND EXISTS(SELECT 1 FROM w1 AS r4 WHERE r4.id = r3.id);
-- step
-- skip: v2, v3, v5, v6
UPDATE notes SET u = NULL WHERE nid = 2;
UPDATE stock SET x = NULL WHERE id = 3;
-- step
-- skip: v1, v5, v6
DELETE FROM items WHERE d = '1995-03-01';
-- step
-- skip: v2, v3, v6
UPDATE stock SET f = NULL WHERE id = 6;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE items SET x = NULL WHERE id = 7;
-- step
-- skip: v2, v6
BEGIN;
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v2, v5, v6
SAVEPOINT p;
INSERT INTO items VALUES (0, 0, NULL, 'b', '1995-03-01'), (-1, 1, NULL, 'b', '1995-01-31');
-- step
ROLLBACK TO p;
INSERT INTO stock VALUES (7, 1, NULL, 'b', 0.5, NULL);
-- step
-- skip: v2, v3, v6
COMMIT;
INSERT INTO notes VALUES (8, 2, 1, -1, 'B', 'b');
-- step
-- skip: v2, v3, v5, v6
UPDATE stock SET k = k WHERE id = 6;
INSERT INTO notes VALUES (6, 1, 1, 0, 'ab', 'b');
-- step
-- skip: v1, v2, v5, v6
BEGIN;
DELETE FROM items WHERE id = 7;
-- step
-- skip: v2, v3, v5, v6
UPDATE notes SET w = 1 WHERE nid = 6;
COMMIT;
INSERT INTO notes VALUES (10, NULL, 0, -1, NULL, 'a');
-- step
-- skip: v1, v2, v5, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (6, 2, 1, 'ab', '1996-02-29');
-- step
-- skip: v2, v5
UPDATE stock SET k = NULL WHERE id = 6;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET s = 'a' WHERE id = 6;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET s = NULL WHERE id = 6;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET s = 'a' WHERE id = 6;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET s = 'ab' WHERE id = 6;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET s = 'ab' WHERE id = 6;
UPDATE stock SET s = 'ab' WHERE id = 6;
UPDATE stock SET s = 'ab' WHERE id = 6;
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET s = 'ab' WHERE id = 6;
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (4, 2, 3, 'b', '1995-03-01');
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET x = 2 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET ok = NULL WHERE k IS NULL;
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (1, NULL, 1, 'B', 2.25, TRUE);
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (1, NULL, 1, 'B', '1996-02-29');
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (5, 1, 1, 'B', '1995-01-31');
-- step
-- skip: v2, v3, v5
BEGIN;
UPDATE stock SET k = 1 WHERE id = 4;
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (4, 1, 2, 'b', NULL);
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (2, NULL, NULL, 'b', '1996-02-29');
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (2, NULL, 0, 'b', 1.0, FALSE);
-- step
-- skip: v1, v2, v5
UPDATE items SET k = 2 WHERE id = 4;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET k = 1 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v6
COMMIT;
-- step
-- skip: v1, v5, v6
DELETE FROM items WHERE x = 1;
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (1, NULL, 1, 'B', '1996-02-29'), (5, 1, 1, 'B', '1995-01-31');
-- step
-- skip: v2, v3, v5, v6
DELETE FROM notes WHERE nid BETWEEN 4 AND 6;
-- step
-- skip: v1, v2, v5, v6
BEGIN;
UPDATE items SET d = NULL WHERE d = '1996-02-29';
-- step
-- skip: v1, v5
SAVEPOINT p;
WITH written AS (DELETE FROM items WHERE k = 1 RETURNING 1) INSERT INTO items VALUES (6, 0, 0, 'B', '1995-01-31');
-- step
-- skip: v2, v3, v6
COPY stock FROM STDIN (FORMAT csv);
-- copy: 8,1,3,,1.0,False
-- step
-- refresh
ROLLBACK TO p;
UPDATE items SET d = '1995-01-31' WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v1, v2, v3, v5
COMMIT;
-- step
-- skip: v1, v2, v5
INSERT INTO items VALUES (3, 2, 1, NULL, '1995-03-01');
-- step
-- skip: v6
UPDATE stock SET f = 0.5 WHERE id = 3;
-- step
-- skip: v5
UPDATE items SET k = 0 WHERE id = 1;
-- step
-- skip: v2, v3, v5
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v5, v6
DELETE FROM items WHERE id = 1;
-- step
-- skip: v2, v3, v5, v6
UPDATE stock SET x = 1 WHERE id = 7;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET k = 3 WHERE k IS NULL;
-- step
-- skip: v1, v2, v3, v5
UPDATE notes SET sid = 1 WHERE nid = 8;
-- step
-- skip: v1, v2, v3, v6
UPDATE notes SET sid = NULL WHERE nid = 8;
-- step
-- skip: v1, v2, v3, v5
UPDATE notes SET sid = 2 WHERE nid = 8;
-- step
-- skip: v1, v2, v5, v6
UPDATE notes SET u = 0 WHERE nid = 3;
DELETE FROM items WHERE id BETWEEN 2 AND 3;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (3, -1, 1, 'b', '1996-02-29'), (0, NULL, 2, 'b', '1996-02-29'), (1, NULL, 1, 'b', '1996-02-29');
