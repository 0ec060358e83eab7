-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  |  |  |  |  |  | from_null to_null | from_null to_null | first_match | several_tables | several_tables | several_tables | extreme_removed first_match from_null last_match several_tables | extreme_removed first_match from_null last_match several_tables | extreme_removed first_match from_null last_match several_tables | last_match to_null | last_match | extreme_removed | extreme_removed |  | to_null | to_null | first_match several_tables | first_match several_tables | several_tables |  |  | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match |  |  |  | last_match several_tables | first_match last_match several_tables | several_tables to_null | several_tables to_null | several_tables to_null | first_match from_null | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | from_null several_tables | from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | from_null several_tables | from_null several_tables | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, body text);
INSERT INTO items VALUES (2, 0, 1, 'b', 10.00, '1995-01-31'), (5, 0, 1, 'b', 1.00, '1995-01-31'), (0, 0, 1, 'B', 0.00, '1995-01-31');
INSERT INTO stock VALUES (2, 0, -1, 'b', 0.0), (5, 0, 1, 'a', 2.25), (3, 3, 1, NULL, 2.25), (4, NULL, 1, NULL, 1.0);
INSERT INTO sites VALUES (3, 5, 2, 0.00), (2, 0, 2, 0.50), (5, NULL, 1, 0.50);
INSERT INTO notes VALUES (2, 'B');
-- view v2
SELECT least(notes.body, 'B') AS body FROM notes;
-- view v3
SELECT d, avg(n) AS c1, sum(n) AS c2 FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x AND (r1.s IN ('ab', 'b')) GROUP BY d;
-- view v4
SELECT r1.k, r1.y, r2.id FROM sites AS r1 JOIN (SELECT r3.id, r3.k FROM items AS r3) AS r2 ON r1.k = r2.id AND (r1.rent IN (0.50, 0.00));
-- view v5
SELECT id, d FROM (SELECT id, d FROM items WHERE d = DATE '1995-01-31') AS r2 WHERE id = 0;
-- view v6
SELECT y, min(rent) AS c1 FROM sites GROUP BY y;
-- step
-- skip: v3, v4, v5, v6
BEGIN;
INSERT INTO notes VALUES (1, 'a');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (4, 'B');
-- step
-- skip: v2, v3, v5, v6
COMMIT;
UPDATE items SET s = 'b' WHERE id = 5;
-- step
-- skip: v2, v3, v4, v6
UPDATE items SET s = 'b' WHERE id = 5;
-- step
-- skip: v2, v4, v6
UPDATE items SET s = 'a' WHERE id = 5;
-- step
-- skip: v4, v5, v6
UPDATE items SET s = 'B' WHERE id = 5;
UPDATE items SET s = 'b' WHERE id = 5;
-- step
-- skip: v2, v4, v5, v6
UPDATE items SET s = 'ab' WHERE id = 5;
UPDATE items SET s = 'a' WHERE id = 5;
-- step
-- skip: v4, v5, v6
UPDATE items SET s = 'ab' WHERE id = 5;
-- step
-- skip: v2, v4, v5, v6
UPDATE items SET s = 'b' WHERE id = 5;
UPDATE stock SET x = NULL WHERE id = 3;
-- step
-- skip: v2, v3, v4
UPDATE stock SET s = 'a' WHERE id = 4;
INSERT INTO sites VALUES (7, 3, 3, 2.25);
-- step
-- fails
INSERT INTO stock VALUES (7, 0, NULL, NULL, 2.25), (8, 0, 1, 'b', -1.5), (2, 0, -1, 'b', 0.0);
INSERT INTO items VALUES (6, NULL, 1, 'b', -1.50, '1995-01-31'), (1, NULL, 1, 'a', -1.50, '1995-01-31'), (3, NULL, NULL, NULL, -1.50, '1995-03-01'), (7, NULL, -1, NULL, NULL, NULL);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (5, 'B');
-- step
-- skip: v2, v4, v6
INSERT INTO items VALUES (11, 2, 1, 'b', NULL, '1996-02-29');
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (7, 'B');
-- step
-- skip: v2, v3, v4
DELETE FROM sites WHERE y = 3;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO items VALUES (12, 0, NULL, 'b', 1.00, NULL);
-- step
-- skip: v2, v4, v5
UPDATE items SET k = 3, x = -1 WHERE s = 'b';
-- step
-- skip: v2, v3, v5, v6
INSERT INTO stock VALUES (6, 2, 1, 'b', 0.0);
UPDATE stock SET k = NULL WHERE id = 3;
-- step
-- skip: v2, v6
DELETE FROM items WHERE x = -1;
-- step
-- skip: v3, v4, v5
DELETE FROM sites WHERE rent = 0.00;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO sites VALUES (3, 5, 2, 0.00);
-- step
-- skip: v3, v4, v5, v6
UPDATE notes SET body = 'b' WHERE body = 'B';
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (6, 'b');
-- step
-- skip: v4, v5
UPDATE items SET x = x WHERE id = 4;
UPDATE notes SET body = NULL WHERE body = 'b';
-- step
-- skip: v2, v5
INSERT INTO items VALUES (5, 1, -1, 'ab', 0.50, '1995-03-01');
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (7, NULL, -1, 'b', 1.0);
-- step
-- skip: v2, v4, v5
WITH written1 AS (INSERT INTO sites VALUES (1, -1, 1, -1.50) RETURNING 1) INSERT INTO stock VALUES (8, NULL, -1, 'B', -1.5);
-- step
-- skip: v2, v4, v5, v6
INSERT INTO items VALUES (2, 1, -1, 'ab', 0.50, '1995-03-01');
-- step
-- skip: v2, v3, v5
UPDATE sites SET y = 1 WHERE y = 2;
-- step
-- skip: v2, v3, v4, v6
UPDATE items SET n = n WHERE id = 3;
-- step
-- skip: v2, v3, v4, v5
COPY sites FROM STDIN (FORMAT csv);
-- copy: 8,1,1,
-- copy: 4,2,2,-1.50
-- copy: 7,1,1,10.00
-- step
-- skip: v2, v3, v4, v6
UPDATE stock SET f = NULL WHERE id = 8;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (11, 3, 0, 0.50);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (8, 'a');
-- step
-- fails
INSERT INTO notes VALUES (10, 'b'), (9, 'B'), (8, 'a');
-- step
-- skip: v2, v3, v5, v6
INSERT INTO sites VALUES (10, 0, 2, 0.00), (9, 2, 2, 0.50), (6, 3, 2, -1.50);
-- step
-- skip: v2, v5, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE id = 1;
INSERT INTO items VALUES (6, 2, 1, 'ab', 0.00, '1995-01-31');
-- step
-- skip: v2, v4, v5, v6
UPDATE items SET n = 2.25 WHERE n = 0.00;
-- step
-- skip: v3, v5, v6
DELETE FROM notes WHERE nid = 8;
-- step
-- skip: v2, v3, v5, v6
UPDATE sites SET rent = NULL WHERE sid = 2;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET f = 2.0, k = 1 WHERE id = 4;
-- step
-- skip: v2, v5, v6
UPDATE notes SET body = 'b' WHERE nid = 5;
INSERT INTO items VALUES (8, 2, 1, 'ab', 1.00, '1995-01-31'), (1, 2, 1, 'b', 1.00, '1995-01-31');
-- step
-- skip: v2, v3, v5, v6
INSERT INTO items VALUES (7, NULL, 1, 'a', 1.00, NULL);
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (15, 7, 3, 0.00);
-- step
-- skip: v2, v3, v4, v5
BEGIN;
INSERT INTO items VALUES (10, 3, 2, 'B', 10.00, NULL);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO stock VALUES (9, 3, 2, 'B', -1.5);
-- step
ROLLBACK;
DELETE FROM stock WHERE id BETWEEN 2 AND 5;
-- step
-- skip: v3, v5, v6
UPDATE items SET k = 2 WHERE id = 3;
-- step
-- skip: v2, v3, v5
INSERT INTO stock VALUES (5, 2, NULL, 'b', 1.0);
UPDATE sites SET y = 2 WHERE rent = 0.00;
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (12, 8, 2, 0.50);
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v4, v5, v6
UPDATE stock SET k = 2 WHERE x = -1;
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET s = 'ab' WHERE id = 7;
-- step
-- skip: v2, v4, v5, v6
UPDATE items SET s = 'b' WHERE id = 3;
UPDATE items SET n = 1.00 WHERE n = 2.25;
-- step
-- skip: v2, v4, v5
UPDATE items SET s = 'b' WHERE id BETWEEN 6 AND 8;
