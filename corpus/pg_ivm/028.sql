-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables |  |  | first_match several_tables | first_match several_tables | first_match last_match several_tables |  | to_null |  | rollback several_tables | rollback several_tables | first_match from_null | first_match from_null to_null |  | last_match |  | last_match several_tables | from_null | first_match from_null last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match | first_match | last_match several_tables truncate |  |  | several_tables | several_tables | several_tables | first_match |  |  |  |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), items_code1 text, PRIMARY KEY (s, items_code1));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE notes (nid int, sid int, notes_code0 text PRIMARY KEY DEFERRABLE INITIALLY DEFERRED);
INSERT INTO items VALUES (1, -1, -2, 'k4', 10.00, 'k3'), (1, -1, 0, 'k5', NULL, 'k3'), (NULL, -1, -2, 'k2', 10.00, 'k5'), (1, -1, 0, 'k1', 0.50, 'k1'), (-1, -1, 0, 'k3', NULL, 'B'), (1, 0, NULL, 'k5', 10.00, 'k2');
INSERT INTO stock VALUES (4, 2, 0, NULL, -1.5, TRUE);
INSERT INTO notes VALUES (2, 1, 'k3'), (2, 1, 'k4'), (NULL, NULL, 'k1');
-- view v1
SELECT items.id, items.s, items.k FROM items WHERE EXISTS(SELECT 1 FROM notes WHERE notes.sid = items.id AND notes.sid > items.k);
-- view v2
SELECT r1.id, r1.k, r1.n, SUBSTRING(upper(r1.s) FROM 1 FOR 1) AS c1 FROM items AS r1 WHERE r1.x > (-1);
-- view v3
SELECT r1.id, r1.s, r2.k, r1.k AS c1 FROM items AS r1 RIGHT JOIN items AS r2 ON r1.k = r2.k;
-- view v4
SELECT ok, sum(f) AS c1, 3 AS c2 FROM (SELECT f, ok FROM stock WHERE k > 1) AS r2 GROUP BY ok;
-- step
-- skip: v4
INSERT INTO items VALUES (1, -1, 1, 'k4', 10.00, 'k9');
-- step
-- skip: v1, v2, v3
INSERT INTO notes VALUES (1, 1, 'k5');
INSERT INTO notes VALUES (1, 0, 'k2');
-- step
-- skip: v1, v2, v3
INSERT INTO stock VALUES (2, 2, 1, 'ab', 0.5, TRUE);
-- step
-- skip: v1, v2, v3
UPDATE stock SET k = 1;
-- step
-- skip: v4
UPDATE stock SET f = 0.5 WHERE id = 4;
INSERT INTO items VALUES (1, -1, 0, 'k1', 0.50, 'k7');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (0, NULL, 1, 'k9', 0.50, 'k2');
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 4;
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v2, v4
INSERT INTO items VALUES (0, -1, NULL, 'k9', 10.00, 'k3');
-- step
-- skip: v2, v3, v4
UPDATE stock SET k = NULL WHERE id = 2;
-- step
-- skip: v1, v4
DELETE FROM items WHERE s = 'k4';
-- step
-- skip: v1, v4
BEGIN;
DELETE FROM items WHERE n = 0.50;
-- step
-- refresh
ROLLBACK;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v2, v3, v4
BEGIN;
UPDATE notes SET sid = 1 WHERE notes_code0 = 'k1';
-- step
-- skip: v1, v3
COMMIT;
UPDATE items SET x = NULL WHERE s = 'k9' AND items_code1 = 'k2';
-- step
-- skip: v4
DELETE FROM items WHERE k = -1;
-- step
-- skip: v2, v4
DELETE FROM items WHERE s = 'k5' AND items_code1 = 'k2';
-- step
-- skip: v1, v4
INSERT INTO items VALUES (0, NULL, 0, 'b', 2.25, 'k5');
-- step
-- skip: v4
UPDATE notes SET sid = -1 WHERE sid = 0;
DELETE FROM notes WHERE notes_code0 = 'k2';
DELETE FROM items WHERE s = 'b' AND items_code1 = 'k5';
-- step
-- skip: v1, v3, v4
BEGIN;
UPDATE items SET x = 3 WHERE x IS NULL;
-- step
-- skip: v2, v3
COMMIT;
BEGIN;
INSERT INTO notes VALUES (1, 1, 'k1');
-- step
-- skip: v1, v4
DELETE FROM notes WHERE notes_code0 = 'k1' AND nid IS NULL;
COMMIT;
UPDATE items SET id = 1 WHERE x = 3;
-- step
-- skip: v1
DELETE FROM items WHERE s = 'k9' AND items_code1 = 'k2';
-- step
-- skip: v1, v2, v3
INSERT INTO notes VALUES (2, 1, 'k4');
DELETE FROM notes WHERE notes_code0 = 'k4';
-- step
-- skip: v1, v2, v3
INSERT INTO notes VALUES (2, 1, 'k4');
-- step
-- skip: v1
INSERT INTO items VALUES (0, 1, 2, 'k4', NULL, 'k1');
-- step
-- skip: v4
INSERT INTO items VALUES (1, -1, 2, 'k5', 2.25, 'k1');
-- step
-- skip: v1, v3, v4
UPDATE items SET n = 0.00 WHERE n = 2.25;
-- step
-- skip: v2, v3, v4
TRUNCATE stock, notes;
-- step
-- skip: v1
INSERT INTO stock VALUES (2, 2, 1, 'b', 2.25, TRUE);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (1, 1, 2, 'k1', -1.50, 'k2'), (-1, 1, 0, 'k6', 2.25, 'k1');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (0, 1, 2, 'k4', NULL, 'k8');
-- step
-- skip: v1, v3
DELETE FROM stock WHERE id = 2;
-- step
UPDATE items SET id = 2 WHERE id = -1;
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (2, 2, 'k3');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (NULL, 1, 0, 'k7', -1.50, 'a');
-- step
-- skip: v4
DELETE FROM items WHERE s = 'k1' AND items_code1 = 'k2';
-- step
-- skip: v2, v4
INSERT INTO items VALUES (2, 1, NULL, 'k3', 0.50, 'k3');
-- step
-- skip: v1, v4
DELETE FROM items WHERE n = -1.50;
-- step
-- skip: v4
INSERT INTO items VALUES (2, -1, 0, 'k6', 1.00, 'k3');
