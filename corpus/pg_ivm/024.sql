-- engine: pg_ivm
-- origin: grown
-- transitions: key_changed last_match | last_match | several_tables | several_tables | several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables |  | first_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match |  |  |  |  | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (1, 2, 1, 'B', 10.00, '1995-02-01'), (3, 1, -1, 'B', -1.50, '1995-02-01'), (4, 2, 1, 'ab', 10.00, '1995-02-01');
INSERT INTO stock VALUES (1, 0, 2, TRUE), (4, 1, -1, TRUE);
INSERT INTO sites VALUES (1, 2, 'b'), (2, 2, 'B'), (4, 0, 'a');
INSERT INTO notes VALUES (1, 1, -1), (2, -1, -1), (6, 2, 1);
-- view v2
SELECT sites.sid, sites.city FROM sites WHERE EXISTS(SELECT 1 FROM notes);
-- view v3
SELECT x FROM stock;
-- view v4
SELECT DISTINCT k, ok FROM stock;
-- view v5
WITH w2 AS (SELECT r3.id, r3.k FROM stock AS r3), w1 AS (SELECT r1.id, r1.k FROM items AS r1 JOIN w2 AS r4 USING (id)) SELECT r2.id, r2.k FROM w1 AS r2;
-- view v6
SELECT r1.d, r1.x, r1.k FROM items AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r2 WHERE r2.w = r1.x AND r2.w <> r1.k);
-- step
-- fails
INSERT INTO items VALUES (7, -1, 1, 'a', 0.00, '1995-02-01'), (5, 2, -1, 'ab', 2.25, '1995-03-01'), (NULL, 2, -1, 'ab', -1.50, '1996-02-29');
UPDATE stock SET id = 6 WHERE id = 4;
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE id = 7;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v2, v3, v6
INSERT INTO items VALUES (2, 1, 0, 'a', 1.00, '1996-02-29');
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET d = '1995-03-01' WHERE id = 3;
-- step
-- skip: v2, v3, v4, v6
UPDATE notes SET sid = 1 WHERE nid = 6;
-- step
-- skip: v2, v6
BEGIN;
INSERT INTO stock VALUES (2, 2, 2, TRUE);
-- step
-- skip: v3, v4
INSERT INTO items VALUES (7, 2, 3, 'a', 1.00, '1995-03-01'), (6, 0, 1, 'ab', 1.00, '1995-01-30');
-- step
ROLLBACK;
-- step
-- skip: v2, v3, v5, v6
DELETE FROM items WHERE n = 1.00;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO items VALUES (2, 1, 0, 'a', 1.00, '1996-02-29');
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO items VALUES (1, -1, 1, 'b', 0.00, '1996-02-29'), (7, 0, 3, 'ab', 0.00, '1995-01-30'), (5, 2, -1, 'a', 0.00, '1995-02-01'), (6, 2, 2, 'a', 0.00, '1995-03-01');
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (5, 2, 3, FALSE);
-- step
ROLLBACK;
INSERT INTO stock VALUES (3, 3, 1, FALSE);
-- step
-- skip: v2, v5, v6
INSERT INTO stock VALUES (5, -1, 1, FALSE), (7, 0, -1, FALSE);
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (2, 1, -1, FALSE), (9, -1, 0, FALSE), (8, 0, 2, FALSE);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (7, 2, 1, 'a', 10.00, '1995-01-30');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO sites VALUES (3, 2, 'B');
-- step
-- skip: v2, v4, v5, v6
DELETE FROM stock WHERE id = 9;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (5, 2, -1, 'a', 0.50, '1995-03-01');
-- step
-- skip: v3, v4, v5, v6
UPDATE notes SET w = 1 WHERE nid = 2;
-- step
-- skip: v2, v5, v6
BEGIN;
INSERT INTO stock VALUES (9, 2, 3, TRUE);
-- step
-- skip: v2, v5, v6
DELETE FROM stock WHERE id = 1;
-- step
COMMIT;
-- fails
INSERT INTO sites VALUES (8, 2, 'a'), (6, 2, 'ab'), (4, 0, 'a');
UPDATE stock SET k = -1 WHERE id BETWEEN 7 AND 8;
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET w = 1 WHERE nid = 1;
