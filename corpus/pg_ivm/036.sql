-- engine: pg_ivm
-- origin: grown
-- transitions: key_changed |  |  |  | extreme_removed | extreme_removed | extreme_removed | extreme_removed | extreme_removed first_match last_match several_tables to_null truncate | extreme_removed first_match last_match several_tables to_null truncate | extreme_removed first_match last_match several_tables to_null truncate | extreme_removed first_match last_match several_tables to_null truncate | extreme_removed | last_match |  | to_null |  | extreme_removed | extreme_removed | key_changed | key_changed | key_changed |  |  |  |  | extreme_removed | extreme_removed | extreme_removed | from_null several_tables | from_null several_tables |  | to_null | to_null | from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (2, 2, 2, 'ab', 0.00, '1995-03-01'), (4, 2, 1, 'ab', -1.50, '1996-03-28'), (1, 2, 1, 'B', -1.50, '1996-03-28'), (5, 2, 3, 'b', -1.50, '1996-03-29'), (7, 2, 1, 'b', -1.50, '1996-03-30'), (3, 2, NULL, 'a', 2.25, '1995-01-31');
INSERT INTO stock VALUES (2, 2, 0, 'B', 1.0);
INSERT INTO sites VALUES (4, 2, NULL, 10.00);
INSERT INTO notes VALUES (4, 1, 0);
-- view v1
SELECT max(r1.s) AS c1 FROM items AS r1 WHERE r1.d < DATE '1996-02-29' + INTERVAL '1 MONTH';
-- view v2
SELECT r1.id, r2.id AS r2_id, nid, r4.sid, r1.k, r1.s <> 'a' AS c1, r2.x, z FROM items AS r1 JOIN stock AS r2 ON r1.k = r2.k, notes AS r3 CROSS JOIN sites AS r4 WHERE r2.x = w;
-- view v3
SELECT DISTINCT id, x, s, n FROM items;
-- view v4
SELECT id, items.k * 2 AS k, s <> 'a' AS c1 FROM items;
-- view v5
SELECT DISTINCT k, s <> 'a' AS c1 FROM items AS r1;
-- view v6
SELECT k, sum((CAST(id AS numeric(12, 2)))) AS c1 FROM items GROUP BY k;
-- step
-- skip: v1, v5
UPDATE items SET id = 10 WHERE id = 7;
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 4;
-- step
-- skip: v5
UPDATE items SET d = '1995-03-01' WHERE d = '1995-01-31';
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (5, 2, 3, 'b', -1.50, '1996-03-29');
-- step
-- skip: v5
DELETE FROM items WHERE id = 10;
-- step
-- skip: v5
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (5, 2, 3, 'b', -1.50, '1996-03-29');
-- step
-- skip: v3, v4, v6
UPDATE items SET d = '1996-03-29' WHERE d = '1995-03-01';
-- step
TRUNCATE items;
-- step
-- skip: v1, v2, v3, v6
UPDATE notes SET w = NULL WHERE nid = 4;
INSERT INTO notes VALUES (2, 1, 0);
-- step
INSERT INTO stock VALUES (4, 2, 0, 'a', -1.5);
INSERT INTO items VALUES (1, 2, 0, 'b', 0.50, '1996-02-29');
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (3, NULL, -1, NULL);
-- step
UPDATE items SET s = 'a', n = 10.00 WHERE id = 1;
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM stock WHERE k = 2;
-- step
-- fails
INSERT INTO sites VALUES (2, 1, 0, NULL), (5, 1, 2, NULL), ('oops', -1, 1, -1.50);
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE items SET x = NULL WHERE d = '1996-02-29';
-- step
-- skip: v1, v2
INSERT INTO items VALUES (4, -1, NULL, NULL, 0.50, NULL);
-- step
-- skip: v2
BEGIN;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v2, v3, v5, v6
COMMIT;
-- step
-- skip: v1, v2, v4, v5, v6
BEGIN;
UPDATE items SET n = 2.25 WHERE id = 4;
-- step
-- skip: v1, v2, v5
UPDATE items SET id = 3 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4, v5
COMMIT;
-- step
-- skip: v1, v2, v5
BEGIN;
INSERT INTO items VALUES (2, -1, NULL, NULL, 2.25, NULL);
-- step
-- skip: v1, v2
INSERT INTO items VALUES (6, 0, -1, 'B', 1.00, '1996-03-30');
-- step
-- skip: v2
COMMIT;
INSERT INTO items VALUES (4, 2, 1, 'a', 0.00, '1996-03-28');
-- step
-- skip: v1, v2
INSERT INTO items VALUES (7, 0, -1, 'B', 1.00, '1996-03-30');
-- step
-- skip: v2, v5
INSERT INTO items VALUES (-1, 0, 1, 'ab', 1.00, '1995-01-31');
-- step
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1, v2, v5
INSERT INTO items VALUES (7, 2, 1, 'a', 0.00, '1996-03-28');
-- step
-- skip: v1, v2, v6
UPDATE items SET s = 'a' WHERE id = 2;
-- step
-- skip: v1, v2, v4
UPDATE notes SET w = 3 WHERE nid = 4;
UPDATE items SET x = 0 WHERE id = 7;
-- step
-- skip: v1, v2
INSERT INTO items VALUES (5, 1, NULL, 'B', 1.00, '1996-02-29');
-- step
-- skip: v1, v2, v4, v5
UPDATE items SET n = NULL WHERE id = 3;
-- step
-- skip: v2
INSERT INTO items VALUES (1, 3, 1, 'B', 0.50, '1995-01-31');
-- step
-- skip: v1, v2, v6
UPDATE items SET s = 'b' WHERE s IS NULL;
