-- engine: pg_ivm
-- origin: grown
-- transitions: |  | to_null | to_null | first_match | first_match | first_match | first_match | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match | last_match to_null | last_match to_null |  | first_match | first_match |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | to_null | first_match | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate | first_match several_tables | first_match several_tables | first_match | from_null several_tables | from_null several_tables | from_null several_tables |  |  | first_match | first_match several_tables | first_match several_tables |  | first_match | first_match |  | first_match several_tables | first_match several_tables | first_match several_tables | last_match | last_match
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, y int, z int, city text, big bigint);
CREATE TABLE notes (nid int, sid int, w int);
INSERT INTO items VALUES (2, -1, 1, 'a"b', 10.00, '1995-01-31'), (1, 3, 1, 'a', 10.00, '1996-02-29'), (4, -1, NULL, 'a', 10.00, NULL), (7, -1, 2, '%', 10.00, '1996-02-29'), (7, -1, 3, 'a', 1.00, NULL), (7, -1, 2, '%', 10.00, '1996-02-29');
INSERT INTO stock VALUES (2, 3, 3, 'a ', 0.5);
INSERT INTO sites VALUES (4, NULL, 2, 2, '{a}', -1), (3, 2, 2, 2, 'o''k', 0), (1, NULL, NULL, -1, NULL, 1), (3, 2, 2, 2, 'o''k', 0);
INSERT INTO notes VALUES (2, 2, NULL), (2, 2, NULL);
-- view v1
SELECT city, city IN ('B', 'a') AS c1, big FROM sites WHERE EXISTS(SELECT 1 FROM items WHERE k = big);
-- view v2
WITH w1 AS (SELECT k FROM items AS r2 WHERE id < k) SELECT k FROM w1 AS r1;
-- view v3
SELECT r1.id, r1.k, r1.s, r1.n, r2.k AS c1 FROM items AS r1 JOIN items AS r2 ON r1.n = r2.n;
-- view v4
SELECT r1.k, r1.s, r1.id, r2.id AS c1 FROM items AS r1 FULL JOIN items AS r2 ON r1.id = r2.id;
-- view v5
SELECT r1.nid, r2.sid AS r2_sid, r1.sid, r1.w, r2.z, r2.y FROM notes AS r1 FULL JOIN sites AS r2 ON r1.sid = r2.y;
-- view v6
SELECT DISTINCT x FROM stock AS r1;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM stock WHERE k = 3;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO stock VALUES (2, 3, 3, 'a ', 0.5);
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
UPDATE items SET x = NULL WHERE id = 7;
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (7, 2, 1, 2, 'a', 0), (3, 0, 2, 0, 'null', 3), ('oops', 1, 2, NULL, 'B', 1);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (9, 3, -1, 'b', 10.00, '1995-03-01'), (2, 3, 1, 'ab', 10.00, NULL);
-- step
-- skip: v1, v2, v4, v5, v6
BEGIN;
UPDATE items SET n = 0.50 WHERE id = 7;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET id = 5 WHERE id = 9;
-- step
ROLLBACK;
-- step
-- skip: v2, v5, v6
BEGIN;
INSERT INTO items VALUES (2, NULL, NULL, NULL, 0.00, '1996-02-29'), (2, 0, -1, 'b', 1.00, NULL);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (14, -1, 1, 'B', 10.00, NULL), (2, 1, 1, 'a', 10.00, NULL), (3, NULL, 2, '', 10.00, '1995-03-01');
-- step
-- refresh
ROLLBACK;
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (8, 0, 0, NULL, 1.00, '1995-03-01');
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE x = 0;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE items SET n = NULL WHERE s = 'b';
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO sites VALUES (3, 2, 2, 2, 'o''k', 0);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO items VALUES (3, 4, -1, NULL, NULL, '1995-01-31');
-- step
-- skip: v2, v6
INSERT INTO items VALUES (11, NULL, 0, NULL, 2.25, NULL), (2, 0, -1, 'ab', 2.25, '1995-03-01'), (NULL, 1, 2, '', 2.25, '1995-01-31'), (12, -1, 3, 'B', 2.25, '1995-01-31');
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE id = 11;
-- step
-- skip: v2, v3, v4
BEGIN;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v3, v5, v6
SAVEPOINT p;
INSERT INTO items VALUES (5, 6, 1, NULL, NULL, NULL);
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO stock VALUES (3, -1, -1, '%', 1.0);
-- step
-- skip: v1, v2, v3, v4, v5
RELEASE p;
UPDATE stock SET s = 'a' WHERE id = 3;
COMMIT;
UPDATE notes SET sid = 2 WHERE nid = 2;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET s = NULL WHERE id = 3;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (7, 1, 2, '{a}', 1.00, '1995-01-31'), (6, 0, 2, NULL, 1.00, '1995-01-31');
-- step
-- skip: v5, v6
TRUNCATE items;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM stock WHERE s IS NULL;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (1, -1, 1, NULL, 1.00, '1995-03-01'), (3, 1, NULL, 'o''k', 1.00, '1995-03-01'), (2, 1, 1, 'a', 1.00, '1996-02-29');
-- step
-- skip: v1, v3, v4
-- reconnect
UPDATE sites SET z = 0 WHERE sid = 4;
-- step
-- skip: v2, v6
UPDATE items SET n = 0.00, id = 4 WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE notes SET nid = nid WHERE nid = 2;
UPDATE sites SET city = 'b' WHERE sid = 4;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE sites SET k = -1 WHERE k IS NULL;
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (2, 1, 2, 'ab', NULL);
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (2, NULL, 1, NULL, 0.00, '1996-02-29');
-- step
-- skip: v1, v2, v5, v6
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v5, v6
WITH written AS (DELETE FROM items WHERE id = 3 RETURNING 1) INSERT INTO items VALUES (3, -1, NULL, NULL, -1.50, '1995-01-31');
-- step
-- skip: v2, v4, v6
INSERT INTO sites VALUES (1, 3, 0, 2, 'B', -1);
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO notes VALUES (1, 0, NULL);
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (4, -1, 1, NULL, 0.00, '1995-03-01');
-- step
-- skip: v1, v2, v5, v6
INSERT INTO items VALUES (1, -1, 3, 'B', -1.50, '1996-02-29');
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (7, 8, -1, 'b', 0.00, '1995-03-01');
-- step
-- skip: v1, v3, v4, v5
INSERT INTO stock VALUES (1, 2, 1, '$1', 1.0);
-- step
-- skip: v1, v2, v5, v6
DELETE FROM items WHERE x IS NULL;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO stock VALUES (6, -1, 0, 'B', NULL), (4, -1, 2, NULL, 2.25), (-1, -1, 1, NULL, 2.25), (3, -1, 2, ' ', 0.5);
-- step
-- skip: v1, v2, v5
INSERT INTO items VALUES (4, 1, 0, 'a', 0.50, '1996-02-29');
-- step
-- skip: v2, v3, v4, v6
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v1, v5, v6
UPDATE sites SET sid = sid WHERE sid = 4;
DELETE FROM items WHERE id = 7;
