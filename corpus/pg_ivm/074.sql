-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | first_match last_match | first_match last_match |  | several_tables | several_tables | several_tables |  |  | several_tables | several_tables |  | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null |  |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  | several_tables | several_tables | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables |  | first_match last_match | first_match last_match | several_tables | several_tables | to_null | to_null | first_match key_changed several_tables | first_match key_changed several_tables | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | to_null |  | last_match rollback several_tables | last_match rollback several_tables | last_match rollback several_tables |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE INDEX ON items (s);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE INDEX ON stock (k);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
CREATE INDEX ON notes (u);
INSERT INTO items VALUES (3, 1, 2, 'b'), (1, 2, 1, 'ab'), (5, 1, 3, 'b'), (4, 1, 3, 'a');
INSERT INTO stock VALUES (2, 2, 2, 'B', TRUE), (4, -1, 1, 'ab', TRUE), (5, 1, 3, 'a', FALSE), (3, 0, 2, 'ab', TRUE), (7, 3, 1, 'a', TRUE), (6, 1, 1, 'b', FALSE);
INSERT INTO sites VALUES (3, 0, 1, NULL, 0.50, -1), (2, 1, 5, 'ab', 1.00, 3);
INSERT INTO notes VALUES (4, 1, -1);
-- view v1
SELECT DISTINCT r1.id, r1.x, r2.x AS c1 FROM items AS r1 FULL JOIN stock AS r2 ON r1.x = r2.x;
-- view v3
SELECT r1.id, r1.x, r3.rent, r2.x AS c1, r3.sid FROM items AS r1 RIGHT JOIN stock AS r2 ON r1.x = r2.x RIGHT JOIN sites AS r3 ON r1.x = r3.sid;
-- view v4
SELECT k FROM stock AS r1 WHERE x > 1;
-- view v5
SELECT DISTINCT r1.k, r1.s, r1.id FROM items AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 JOIN notes AS r3 ON r2.k = r3.sid AND (((r3.u = 2)) IS NOT TRUE) WHERE r2.z = r1.id AND ((r2.z NOT IN ((-1), 1)) OR ((r2.big = 2) IS DISTINCT FROM (r2.z <= 3))));
-- view v6
SELECT DISTINCT r1.k, r1.s || 'B' AS s FROM items AS r1 CROSS JOIN stock AS r2;
-- step
-- skip: v1, v3, v4
UPDATE stock SET s = 'b' WHERE id = 4;
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v3, v4, v6
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v3, v4, v5
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (1, 2, 1, 'ab');
-- step
-- fails
INSERT INTO stock VALUES (1, 1, 2, 'ab', FALSE), (8, 1, 1, 'B', TRUE), ('oops', 2, 2, NULL, FALSE);
-- step
-- skip: v1, v4, v5, v6
BEGIN;
MERGE INTO sites USING (VALUES (CAST(2 AS int), CAST(1 AS int), CAST(5 AS int), CAST('ab' AS text), CAST(1.00 AS numeric(9, 2)), CAST(3 AS bigint)), (4, 1, 1, 'b', 1.00, 2)) AS new_rows(sid, k, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET rent = new_rows.rent WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
SAVEPOINT p;
UPDATE stock SET s = 'b' WHERE id = 7;
ROLLBACK TO p;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 1,0,0,"a",
-- step
-- skip: v1, v4, v6
COMMIT;
-- step
-- skip: v1, v4, v5
UPDATE items SET k = 3 WHERE id = 4;
-- step
-- skip: v5
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (8, 1, 3, 'ab', TRUE);
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (2, 3, NULL, 'B');
-- step
-- skip: v1, v4, v5
UPDATE items SET k = 2 WHERE id = 2;
-- step
-- skip: v1, v5, v6
BEGIN;
INSERT INTO stock VALUES (-1, 1, 3, 'ab', TRUE);
-- step
-- skip: v1, v5
SAVEPOINT p;
INSERT INTO stock VALUES (11, 1, 2, 'a', FALSE);
-- step
-- skip: v1, v4, v5, v6
UPDATE notes SET u = NULL WHERE nid = 4;
INSERT INTO sites VALUES (1, 1, NULL, 'b', NULL, 2);
-- step
-- skip: v3, v4
-- refresh
RELEASE p;
DELETE FROM items WHERE s = 'B';
-- step
-- skip: v1, v3, v4
COMMIT;
UPDATE items SET k = 0 WHERE s = 'b';
-- step
-- skip: v3, v4, v5, v6
DELETE FROM stock WHERE x = 0;
-- step
-- skip: v3, v4, v5
INSERT INTO stock VALUES (1, 0, 0, 'a', NULL);
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (4, 1, 2, 'ab', NULL);
-- step
-- skip: v4, v5, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v6
INSERT INTO stock VALUES (6, 1, 3, 'B', TRUE);
-- step
-- skip: v3, v5, v6
UPDATE stock SET k = 3 WHERE k = 1;
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (13, 3, 3, 'b', NULL);
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (10, NULL, 0, 'B', FALSE);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (6, 0, NULL, 'b');
-- step
-- skip: v4
DELETE FROM items WHERE s = 'b';
-- step
-- skip: v4
INSERT INTO items VALUES (5, 0, 3, 'b'), (6, 0, NULL, 'b');
-- step
-- skip: v3, v4, v5
INSERT INTO stock VALUES (15, 1, NULL, 'B', TRUE);
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (3, 2, 0, 'B');
-- step
-- skip: v1, v4, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v3, v4, v5
WITH written AS (UPDATE items SET s = 'a' WHERE id = 5 RETURNING 1) UPDATE notes SET sid = -1 WHERE u IS NULL;
-- step
-- skip: v1, v3, v5, v6
UPDATE stock SET s = 'b', k = 2 WHERE id = 8;
-- step
-- skip: v4, v5, v6
UPDATE stock SET s = 'b' WHERE id = -1;
BEGIN;
UPDATE sites SET sid = 5 WHERE sid = 1;
-- step
-- skip: v3, v5, v6
UPDATE stock SET x = 2 WHERE x = 1;
-- step
-- skip: v1, v5, v6
DELETE FROM stock WHERE id BETWEEN 5 AND 6;
-- step
-- skip: v1, v3, v5, v6
COMMIT;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM notes WHERE sid = -1;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (4, -1, NULL);
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (1, 2, 1, 'ab');
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (5, -1, 3, 'B', TRUE);
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (2, 2, 3, 'B');
-- step
-- skip: v1, v3, v5, v6
BEGIN;
UPDATE sites SET big = big WHERE sid = 4;
-- create: v6_6
SELECT DISTINCT r1.k, r1.s || 'B' AS s FROM items AS r1 CROSS JOIN stock AS r2;
UPDATE stock SET x = NULL WHERE id = 3;
-- step
-- skip: v1, v5
COMMIT;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (4, NULL, NULL, 'ab');
-- step
-- skip: v1, v4, v5, v6, v6_6
UPDATE sites SET sid = 1 WHERE sid = 5;
-- step
-- skip: v1, v3, v4, v5
UPDATE stock SET x = x + 2 WHERE id = 15;
UPDATE items SET s = 'a' WHERE id = 6;
-- step
-- skip: v3, v4, v5, v6, v6_6
UPDATE items SET x = 2 WHERE id = 6;
-- step
-- skip: v1, v5, v6, v6_6
UPDATE stock SET s = NULL WHERE id = -1;
-- step
-- fails
DELETE FROM v3;
UPDATE sites SET z = NULL WHERE sid = 3;
-- step
-- skip: v1, v4, v5, v6, v6_6
UPDATE stock SET x = 2 WHERE id = -1;
-- step
-- skip: v5, v6, v6_6
BEGIN;
UPDATE stock SET x = 3 WHERE x = 2;
-- step
ROLLBACK;
INSERT INTO items VALUES (7, -1, 2, 'a');
-- step
-- skip: v1, v4, v5, v6, v6_6
INSERT INTO stock VALUES (16, 2, NULL, 'ab', TRUE);
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE stock SET s = 'a' WHERE id = 8;
-- step
-- skip: v3, v4, v5, v6_6
DELETE FROM stock WHERE x IS NULL;
-- step
-- skip: v3, v4, v5, v6, v6_6
INSERT INTO stock VALUES (3, 0, NULL, 'ab', TRUE), (15, 1, NULL, 'B', TRUE), (16, 2, NULL, 'ab', TRUE);
