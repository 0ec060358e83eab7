-- engine: pg_ivm
-- origin: grown
-- transitions: last_match | first_match several_tables | first_match several_tables | from_null | several_tables | several_tables | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | several_tables | several_tables | several_tables | several_tables |  |  |  |  |  |  |  |  |  | several_tables | several_tables | several_tables | several_tables |  |  |  | several_tables | several_tables | several_tables | several_tables |  |  |  |  |  |  |  | from_null |  | key_changed | key_changed | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate |  |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int NOT NULL CHECK (x <> -7), s text, d date, items_extra jsonb);
CREATE TABLE stock (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int CHECK (k <> -7), x int, s text, stock_extra uuid);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, y int CHECK (y <> -7), city text, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, sid int CHECK (sid <> -7), w int, body text);
INSERT INTO items VALUES (1, 3, 2, NULL, '1995-03-01', '[]'), (5, 2, 2, 'a', '1995-03-01', '[]'), (3, -1, 2, 'ab', '1996-02-29', NULL);
INSERT INTO stock VALUES (2, NULL, NULL, 'B', '00000000-0000-0000-0000-000000000002'), (1, 1, 0, 'b', '00000000-0000-0000-0000-000000000002');
INSERT INTO sites VALUES (3, -1, 2, 'b', 10.00), (5, 0, 2, 'a', 0.50);
INSERT INTO notes VALUES (1, 2, 1, 'ab');
-- view v1
SELECT * FROM items AS r1;
-- view v3
SELECT * FROM items WHERE EXISTS(SELECT * FROM sites WHERE sites.y = items.x AND sites.sid = items.id);
-- view v4
SELECT id, k FROM stock;
-- view v5
SELECT sum((k / nullif(1, 0))) AS c1 FROM stock;
-- view v6
SELECT d FROM items WHERE (s = 'B') <> FALSE;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM sites WHERE sid BETWEEN 3 AND 5;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (1, 1, 2, 'b', 10.00);
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (3, 1, 1, 'a');
-- step
-- skip: v4, v5, v6
UPDATE items SET s = 'a' WHERE id BETWEEN 1 AND 5;
-- step
-- skip: v1, v3, v6
INSERT INTO stock VALUES (3, 2, 1, 'ab', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (0, -1, 2, 'ab', NULL, '{"a": 1}');
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = x + 1 WHERE id = 1;
BEGIN;
INSERT INTO stock VALUES (3, 2, 0, 'ab', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v3, v6
DELETE FROM stock WHERE id = 3 AND x = 1;
-- step
-- skip: v1, v4, v5, v6
COMMIT;
UPDATE stock SET s = NULL WHERE id = 2;
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO notes VALUES (6, NULL, NULL, NULL);
-- step
-- skip: v1, v3, v5, v6
BEGIN;
INSERT INTO stock VALUES (1, NULL, 1, 'b', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v3, v6
DELETE FROM stock WHERE id = 1 AND k = 1;
-- step
-- skip: v3, v4, v5, v6
COMMIT;
-- step
-- skip: v4, v5
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3, v4, v5, v6
BEGIN;
INSERT INTO items VALUES (3, 2, 2, 'a', '1996-02-29', NULL);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM items WHERE id = 3 AND k = -1;
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
-- step
-- skip: v3, v4, v5, v6
UPDATE items SET k = k + -1 WHERE id = 3;
-- step
-- skip: v3, v4, v5, v6
DELETE FROM items WHERE x = 2;
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (5, 2, 2, 'a', '1995-03-01', '[]'), (3, 1, 2, 'a', '1996-02-29', NULL), (0, -1, 2, 'ab', NULL, '{"a": 1}');
-- step
-- skip: v3, v4, v5, v6
BEGIN;
DELETE FROM items WHERE id = 0;
-- step
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (2, 2, 1, 'b'), (4, 0, 0, 'ab'), (7, -7, 2, 'b');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (2, 1, 1, 'b', '1996-02-29', NULL);
-- step
-- skip: v3, v4, v5, v6
BEGIN;
INSERT INTO items VALUES (2, 1, 1, 'a', '1996-02-29', NULL);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM items WHERE id = 2 AND s = 'b';
-- step
-- skip: v1, v3, v4, v5
COMMIT;
INSERT INTO notes VALUES (4, NULL, 1, NULL), (2, 1, 1, 'ab');
-- step
-- skip: v1, v3, v5, v6
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v3, v4, v6
-- refresh
-- step
-- skip: v4
INSERT INTO items VALUES (1, NULL, 1, 'B', '1996-02-29', NULL);
-- step
-- skip: v4, v5, v6
BEGIN;
DELETE FROM items WHERE id = 3;
-- step
-- skip: v3, v4
UPDATE notes SET sid = 0 WHERE sid = 2;
COMMIT;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v3, v6
INSERT INTO stock VALUES (4, 1, 1, 'a', NULL);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (1, 1, 1, 'a', '1996-02-29', NULL);
-- step
-- skip: v3, v4, v5, v6
UPDATE items SET x = 2, k = 2 WHERE id = 2;
-- step
-- skip: v1, v3, v6
BEGIN;
INSERT INTO stock VALUES (4, 1, NULL, 'a', NULL);
-- step
-- skip: v1, v3, v6
DELETE FROM stock WHERE id = 4 AND x = 1;
-- step
-- skip: v1, v4, v5
COMMIT;
-- step
-- skip: v3, v5, v6
BEGIN;
INSERT INTO stock VALUES (2, 0, NULL, NULL, '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v3, v5, v6
DELETE FROM stock WHERE id = 2 AND k IS NULL;
-- step
-- skip: v3, v4, v5
COMMIT;
-- step
-- skip: v1, v3, v4, v5
UPDATE stock SET x = 2 WHERE id = 2;
UPDATE stock SET s = 'b' WHERE s = 'ab';
-- step
-- skip: v3, v6
INSERT INTO stock VALUES (1, 1, 1, 'a', '00000000-0000-0000-0000-000000000001');
-- step
-- skip: v1, v3, v5, v6
INSERT INTO stock VALUES (5, NULL, 2, 'b', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v3, v5, v6
UPDATE stock SET id = 6 WHERE id = 5;
-- step
-- skip: v3, v4, v5, v6
BEGIN;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v3, v4, v5, v6
SAVEPOINT p;
INSERT INTO items VALUES (6, 2, 1, 'ab', '1995-03-01', '{"a": 1}');
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (6, NULL, 1, 'a', 2.25);
-- step
-- skip: v1, v3, v6
DELETE FROM stock WHERE id = 1;
-- step
ROLLBACK TO p;
UPDATE stock SET s = 'B', x = NULL WHERE k = 2;
-- step
-- skip: v1, v4, v5, v6
COMMIT;
INSERT INTO sites VALUES (4, 0, 1, 'b', 2.25), (2, 3, 2, 'a', 2.25);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (6, NULL, 2, 'a', '1996-02-29', '{"a": 1}'), (4, 0, 2, 'a', '1996-02-29', '{"a": 1}'), (5, 1, 2, NULL, NULL, '{"a": 1}');
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO sites VALUES (9, 2, 2, 'a', 0.50);
-- step
-- skip: v5
INSERT INTO items VALUES (9, NULL, 2, 'B', '1996-02-29', '[]');
-- step
-- skip: v1, v3, v6
BEGIN;
INSERT INTO stock VALUES (7, 2, -1, 'a', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v3, v6
SAVEPOINT p;
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (7, 1, 2, NULL, NULL, '{"a": 1}');
-- step
-- refresh
ROLLBACK TO p;
TRUNCATE stock, sites;
-- step
-- skip: v3, v4, v5, v6
COMMIT;
DELETE FROM items WHERE s IS NULL;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (5, 1, 2, NULL, NULL, '{"a": 1}');
-- step
-- skip: v3, v5, v6
BEGIN;
INSERT INTO items VALUES (2, 2, 2, 'ab', '1996-02-29', NULL);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM items WHERE id = 2 AND s = 'a';
-- step
-- skip: v3, v4, v5, v6
COMMIT;
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET sid = 2 WHERE nid = 1;
