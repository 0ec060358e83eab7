-- engine: pg_ivm
-- origin: grown
-- transitions: last_match truncate | last_match truncate | from_null to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | from_null to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null |  |  |  | from_null | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables |  | several_tables | several_tables | several_tables |  |  |  | to_null | first_match last_match | first_match last_match | from_null |  |  | key_changed last_match several_tables | key_changed last_match several_tables | first_match | first_match |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match | last_match | last_match |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE notes (nid int PRIMARY KEY, u int, w int);
INSERT INTO items VALUES (-1, NULL, 0, 'b', 0.00, '1996-02-29'), (5, NULL, 1, 'b', 2.25, '1996-02-29'), (2, 4, 0, 'a', 0.00, '1995-01-31'), (1, 1, NULL, 'b', 0.50, NULL), (-2, 1, 3, 'a', 1.00, '1995-03-01'), (4, NULL, 0, NULL, -1.50, '1995-01-31'), (6, 4, 1, 'a', 0.50, '1995-01-31'), (8, NULL, 1, 'ab', 0.50, '1995-01-31'), (10, 8, -1, 'a', 2.25, '1996-02-29');
INSERT INTO stock VALUES (2, 0, 0, 2.25), (3, 0, 0, 2.25), (4, 0, 0, -1.5), (1, 0, 3, 0.5), (8, 2, NULL, NULL), (7, 0, NULL, 1.0), (9, NULL, 0, 2.25);
INSERT INTO notes VALUES (3, 0, 1), (4, 2, 0), (1, 1, 1), (5, NULL, 0);
-- view v3
WITH w2 AS (SELECT r4.k FROM items AS r4), w1 AS (SELECT r2.f FROM stock AS r2 WHERE (((r2.id = r2.x)) IS NOT TRUE) OR (CAST(r2.x AS float8) <> CAST(0.5 AS float8))) SELECT r1.x, r1.f, r3.f AS c1, r5.k FROM stock AS r1 JOIN w1 AS r3 ON r1.f <= r3.f, w2 AS r5 WHERE r1.id = r5.k;
-- view v4
SELECT n, k FROM items;
-- step
TRUNCATE stock;
-- step
-- skip: v3
-- refresh
INSERT INTO items VALUES (3, NULL, 1, 'ab', 10.00, '1995-03-01');
-- step
-- skip: v3
BEGIN;
INSERT INTO items VALUES (12, 3, NULL, 'a', -1.50, '1995-03-01'), (0, 1, 2, 'b', -1.50, '1995-01-31'), (13, NULL, 1, 'B', -1.50, '1995-01-31');
-- step
-- skip: v3
SAVEPOINT p;
UPDATE items SET d = '1996-02-29' WHERE id = 4;
UPDATE items SET d = NULL WHERE id = 4;
-- step
-- skip: v3, v4
UPDATE items SET d = '1995-01-31' WHERE id = 4;
UPDATE items SET d = '1996-02-29' WHERE id = 4;
UPDATE items SET d = '1995-03-01' WHERE id = 4;
UPDATE items SET d = '1996-02-29' WHERE id = 4;
UPDATE items SET d = NULL WHERE id = 4;
-- step
-- skip: v3
UPDATE items SET d = '1995-03-01' WHERE id = 4;
RELEASE p;
UPDATE items SET n = -1.50, x = -1 WHERE d = '1995-03-01';
-- step
-- skip: v3
COMMIT;
UPDATE items SET k = 0 WHERE id = 4;
-- step
-- skip: v3, v4
UPDATE items SET d = NULL WHERE id = 8;
-- step
-- skip: v3
WITH written AS (DELETE FROM items WHERE x = -1 RETURNING 1) INSERT INTO items VALUES (17, -1, 0, 'b', 0.00, NULL);
-- step
-- skip: v4
BEGIN;
INSERT INTO stock VALUES (3, 2, 1, -1.5), (1, NULL, 2, -2.5);
-- step
INSERT INTO items VALUES (9, 1, 1, 'b', 1.00, '1995-03-01');
-- step
-- skip: v3
SAVEPOINT p;
INSERT INTO items VALUES (-2, 2, 2, NULL, 0.50, '1995-03-01');
-- step
-- skip: v3, v4
UPDATE items SET x = NULL WHERE id = 8;
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO items VALUES (8, NULL, 1, 'ab', 0.50, '1995-01-31'), (-2, 2, -1, 'b', 0.50, '1996-02-29') ON CONFLICT (id) DO UPDATE SET d = excluded.d;
-- step
COMMIT;
INSERT INTO items VALUES (12, 1, 1, 'ab', 10.00, '1995-01-31');
-- step
UPDATE items SET n = 10.00 WHERE id = 12;
UPDATE items SET n = 2.25 WHERE id = 12;
-- step
-- skip: v3
UPDATE items SET n = 2.25 WHERE id = 12;
-- step
UPDATE items SET n = 10.00 WHERE id = 12;
-- step
-- skip: v4
UPDATE items SET d = '1995-01-31' WHERE id = 17;
-- step
-- skip: v4
UPDATE stock SET k = -1 WHERE id = 1;
-- step
-- skip: v4
INSERT INTO stock VALUES (4, 2, 1, -1.5);
-- step
DELETE FROM items WHERE id = 9;
-- step
-- skip: v3
INSERT INTO items VALUES (9, NULL, 1, 'b', 0.50, '1996-02-29');
-- step
-- skip: v3
INSERT INTO items VALUES (15, 2, 1, 'ab', NULL, '1996-02-29');
-- step
-- skip: v3, v4
INSERT INTO notes VALUES (2, 2, 1);
-- step
-- skip: v4
INSERT INTO stock VALUES (7, 2, NULL, 0.5);
-- step
DELETE FROM items WHERE id = 2;
-- step
-- skip: v3, v4
UPDATE items SET x = 2 WHERE id = 15;
-- step
-- skip: v3
DELETE FROM items WHERE id = 15;
-- step
-- skip: v4
UPDATE stock SET k = NULL, f = 2.25 WHERE id = 1;
-- step
DELETE FROM items WHERE d = '1995-01-31';
-- step
INSERT INTO items VALUES (6, 4, 1, 'a', 0.50, '1995-01-31'), (8, NULL, 1, 'ab', 0.50, '1995-01-31'), (0, 1, 2, 'b', -1.50, '1995-01-31'), (13, NULL, 1, 'B', -1.50, '1995-01-31'), (17, -1, 0, 'b', 0.00, '1995-01-31'), (12, 1, 1, 'ab', 10.00, '1995-01-31');
-- step
-- skip: v3, v4
UPDATE items SET d = '1995-03-01' WHERE id BETWEEN -2 AND 6;
-- step
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3
INSERT INTO items VALUES (3, -1, 0, 'ab', 10.00, '1995-01-31');
-- step
DELETE FROM items;
-- step
-- skip: v4
UPDATE stock SET id = 8 WHERE id = 4;
UPDATE notes SET w = -1 WHERE w = 1;
-- step
-- skip: v3
COPY stock FROM STDIN (FORMAT csv);
-- copy: 4,,2,1.0
-- copy: 2,,1,1.0
INSERT INTO items VALUES (1, NULL, 0, 'a', 10.00, '1996-02-29');
-- step
INSERT INTO items VALUES (-1, 4, 1, NULL, 0.50, '1995-03-01');
-- step
-- skip: v3
BEGIN;
INSERT INTO items VALUES (4, NULL, 0, 'a', 10.00, '1996-02-29');
-- step
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (9, 2, 2, 0.5), (6, 3, 0, 1.0), (1, NULL, 2, 2.25);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v3
INSERT INTO notes VALUES (9, 2, 3);
-- step
INSERT INTO items VALUES (3, 3, 3, 'B', -1.50, NULL);
-- step
UPDATE items SET k = 2 WHERE id = 3;
-- step
INSERT INTO items VALUES (2, 1, 2, 'b', -1.50, '1995-03-01'), (8, 3, -1, 'B', NULL, '1996-02-29');
-- step
-- skip: v4
INSERT INTO stock VALUES (10, 2, 1, -1.5);
-- step
-- skip: v3, v4
INSERT INTO notes VALUES (8, 2, -1);
-- step
INSERT INTO items VALUES (7, 2, -1, 'ab', 0.00, '1996-02-29');
-- step
-- skip: v4
INSERT INTO stock VALUES (5, 0, 0, 1.0);
-- step
-- skip: v3, v4
UPDATE stock SET k = -1 WHERE id = 3;
-- step
-- skip: v4
DELETE FROM stock WHERE id = 3;
-- step
DELETE FROM items WHERE d = '1995-03-01';
-- step
-- skip: v3
INSERT INTO stock VALUES (6, 2, 0, -1.5);
-- step
-- skip: v3
BEGIN;
DELETE FROM items WHERE id = 8;
-- step
INSERT INTO items VALUES (8, 2, -1, 'B', NULL, '1996-02-29');
-- step
DELETE FROM items WHERE id = 8;
-- step
-- skip: v4
DELETE FROM stock WHERE id = 2;
-- step
INSERT INTO items VALUES (5, 1, 0, NULL, 2.25, '1996-02-29');
-- step
-- skip: v3
COMMIT;
UPDATE stock SET x = 1 WHERE id = 5;
-- step
INSERT INTO items VALUES (8, 5, -1, 'b', NULL, '1995-01-31');
-- step
-- skip: v3
UPDATE items SET k = 2 WHERE k IS NULL;
