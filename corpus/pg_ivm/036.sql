-- engine: pg_ivm
-- origin: grown
-- transitions: |  | from_null last_match several_tables | from_null last_match several_tables | from_null last_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | several_tables | several_tables | several_tables |  | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text, body text);
INSERT INTO items VALUES (4, 3, 0, 'ab', 2.00, '1996-02-29'), (2, 3, 3, 'B', 2.25, '1995-03-01'), (3, 2, -1, NULL, 2.00, '1996-02-29'), (7, 1, 0, 'a', 0.00, '1996-02-29');
INSERT INTO stock VALUES (2, 1, 3, 'b', 2.25, TRUE), (3, 2, 1, 'B', 0.5, TRUE);
INSERT INTO sites VALUES (3, 1, 'a', 1.00), (5, 3, 'a', -1.50), (1, 1, 'a', 0.50), (2, 3, 'B', 0.50);
INSERT INTO notes VALUES (3, 3, 1, 'ab', 'a'), (4, 3, 2, NULL, 'ab'), (5, 1, 0, NULL, 'a');
-- view v1
SELECT id, round(r1.n, 1) AS n, d FROM items AS r1 WHERE id > 1 AND r1.n > 1.00;
-- view v3
SELECT id, x, s, ok, k FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE city LIKE 'a%' AND k = r1.k);
-- step
-- skip: v1, v3
DELETE FROM sites WHERE city = 'B';
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (2, 3, 'B', 0.50);
-- step
-- skip: v1, v3
UPDATE notes SET tag = 'ab' WHERE nid = 4;
-- step
-- skip: v1, v3
DELETE FROM items WHERE id = 7;
-- step
-- skip: v3
INSERT INTO sites VALUES (8, 1, 'a', 1.00);
-- step
-- skip: v1, v3
INSERT INTO items VALUES (1, 2, 1, 'b', NULL, '1995-03-01');
-- step
-- skip: v1
INSERT INTO stock VALUES (-1, 1, 2, 'B', 2.25, FALSE);
-- step
-- skip: v1
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1
INSERT INTO stock VALUES (2, 1, 3, 'b', 2.25, TRUE), (-1, 1, 2, 'B', 2.25, FALSE);
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 3;
UPDATE sites SET k = k + 1 WHERE sid = 8;
-- step
-- skip: v1, v3
UPDATE notes SET tag = 'B', body = 'a' WHERE nid = 4;
-- step
-- skip: v1, v3
UPDATE items SET k = k + -1 WHERE id BETWEEN 1 AND 4;
-- step
-- skip: v1, v3
INSERT INTO items VALUES (6, 1, 2, NULL, NULL, '1996-02-29');
-- step
-- skip: v3
INSERT INTO items VALUES (8, 3, 0, 'ab', 2.00, NULL);
-- step
-- skip: v1
INSERT INTO stock VALUES (6, 3, 2, 'ab', NULL, TRUE);
-- step
-- skip: v1, v3
INSERT INTO items VALUES (0, 1, 2, 'ab', -1.50, NULL);
-- step
-- skip: v1
UPDATE stock SET x = 2 WHERE id = 3;
-- step
-- skip: v3
INSERT INTO notes VALUES (7, 2, 0, 'ab', 'B'), (1, 2, 2, 'ab', 'b'), (2, 2, -1, 'b', 'B');
UPDATE notes SET tag = NULL WHERE tag = 'B';
-- step
-- skip: v1
BEGIN;
INSERT INTO stock VALUES (NULL, 1, 2, 'ab', -1.5, FALSE);
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 5;
-- step
ROLLBACK;
-- step
-- skip: v1, v3
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v3
INSERT INTO items VALUES (5, 1, 2, NULL, NULL, '1996-02-29');
-- step
-- skip: v1
DELETE FROM stock WHERE id = 2;
