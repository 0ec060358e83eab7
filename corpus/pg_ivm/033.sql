-- engine: pg_ivm
-- origin: grown
-- transitions: |  | several_tables | first_match several_tables | first_match several_tables | several_tables | several_tables | several_tables | several_tables to_null | several_tables to_null | several_tables to_null |  |  |  |  | from_null last_match several_tables | from_null last_match several_tables |  |  | first_match last_match | to_null | first_match | first_match |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | last_match to_null | to_null |  |  | to_null | first_match several_tables | first_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  |  |  | last_match several_tables | last_match several_tables |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, body text);
INSERT INTO items VALUES (4, -1, 3, 'a', -1.50), (5, 0, 2, 'B', 2.25), (6, 3, 1, 'ab', -1.50), (2, 1, 3, 'ab', 0.00), (3, 2, 0, 'ab', 0.50), (7, 2, 2, 'ab', 10.00), (9, 1, NULL, 'b', 0.50);
INSERT INTO stock VALUES (4, 1, -1, 'b'), (5, 1, 3, 'a'), (1, 0, 1, 'b'), (2, 1, 3, NULL);
INSERT INTO sites VALUES (1, 1, 1, 'B'), (0, 0, -1, 'b'), (2, 2, 1, 'B');
INSERT INTO notes VALUES (2, 0, 0, 2, 'B'), (1, 3, 0, 1, 'B');
-- view v1
SELECT id, x, s, n FROM items;
-- view v3
SELECT DISTINCT u, w, body, z, city, r2.k, r3.sid FROM notes AS r1 LEFT JOIN (stock AS r2 FULL JOIN sites AS r3 ON r2.k = r3.sid) ON body = city;
-- view v4
SELECT r1.k, r1.x, r3.sid, r2.n + 1.00 AS c1 FROM stock AS r1 CROSS JOIN items AS r2 JOIN notes AS r3 ON r1.x = r3.sid;
-- step
-- skip: v3
DELETE FROM items WHERE n = 0.50;
-- step
-- skip: v3
INSERT INTO items VALUES (3, 2, 0, 'ab', 0.50), (9, 1, NULL, 'b', 0.50);
-- step
-- skip: v3
INSERT INTO items VALUES (8, 2, -1, NULL, 2.25);
-- step
-- skip: v3, v4
UPDATE stock SET s = 'B' WHERE id = 4;
UPDATE items SET x = -1 WHERE x = 2;
-- step
INSERT INTO notes VALUES (6, 1, -1, 1, 'B'), (4, 1, -1, NULL, 'B');
-- step
-- skip: v3
INSERT INTO items VALUES (1, 1, NULL, 'b', 0.50);
-- step
-- skip: v1, v3
UPDATE notes SET sid = 3 WHERE nid = 6;
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v3
UPDATE items SET n = NULL WHERE id = 8;
-- step
-- skip: v1, v4
UPDATE sites SET z = 2 WHERE sid BETWEEN 0 AND 1;
-- step
-- skip: v3
DELETE FROM items WHERE id = 9;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE w = 2;
-- step
-- skip: v1, v3
-- repair: v3
-- step
-- skip: v3
DELETE FROM items WHERE id BETWEEN 4 AND 5;
-- step
-- skip: v3
INSERT INTO items VALUES (9, -1, NULL, 'b', NULL);
-- step
-- skip: v3
UPDATE items SET n = 1.00 WHERE n IS NULL;
-- step
-- skip: v1
-- refresh
DELETE FROM stock WHERE x = 3;
-- step
-- skip: v3
DELETE FROM items WHERE x = 1;
-- step
-- skip: v3
INSERT INTO items VALUES (6, 3, 1, 'ab', -1.50);
-- step
-- skip: v1, v3
UPDATE stock SET k = 3, x = 3 WHERE id = 1;
-- step
-- skip: v3, v4
UPDATE items SET x = NULL WHERE n = 1.00;
-- step
-- skip: v1, v4
BEGIN;
INSERT INTO sites VALUES (3, 1, -1, 'B');
-- step
-- refresh
-- fails
DELETE FROM v3;
ROLLBACK;
-- step
-- skip: v1, v3, v4
BEGIN;
UPDATE items SET k = k + 1 WHERE id = 9;
-- step
-- skip: v3
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v3, v4
COMMIT;
-- step
-- skip: v1
UPDATE sites SET k = 2 WHERE sid = 1;
INSERT INTO stock VALUES (3, 1, 1, 'ab');
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (6, 2, 1, 'B');
-- step
-- skip: v3
INSERT INTO items VALUES (3, NULL, 1, 'b', 0.50);
-- step
-- skip: v3
INSERT INTO items VALUES (5, 0, 1, 'b', -1.50);
-- step
-- skip: v1
UPDATE stock SET k = NULL WHERE id = 3;
-- step
-- skip: v1, v3, v4
UPDATE items SET k = NULL WHERE id = 8;
-- step
-- skip: v3
DELETE FROM items WHERE s IS NULL;
-- step
-- skip: v3
INSERT INTO items VALUES (8, NULL, NULL, NULL, 1.00);
-- step
-- skip: v3
UPDATE items SET x = NULL WHERE id = 8;
-- reconnect
UPDATE stock SET s = NULL WHERE k = 3;
UPDATE items SET n = NULL WHERE id = 5;
-- step
-- skip: v1
INSERT INTO stock VALUES (6, 2, 1, 'a');
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 1, 2, -1, 'b');
-- step
-- skip: v3
UPDATE items SET n = NULL WHERE id = 2;
-- step
-- skip: v1
INSERT INTO stock VALUES (7, 1, 1, 'ab');
-- step
INSERT INTO notes VALUES (1, 1, 1, -1, 'B');
-- step
-- skip: v1
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v3
-- refresh
INSERT INTO items VALUES (4, NULL, -1, 'a', 1.00), (10, 3, 2, 'ab', 1.00);
-- step
-- skip: v1, v3, v4
UPDATE items SET k = k + 1 WHERE id = 7;
-- step
-- skip: v3
INSERT INTO items VALUES (14, 3, 1, 'ab', 0.50);
-- step
-- skip: v1
INSERT INTO notes VALUES (1, 1, 1, 1, 'B');
-- step
-- skip: v1
INSERT INTO notes VALUES (4, 1, 3, 2, 'a');
-- step
-- skip: v3
DELETE FROM items WHERE x = -1;
-- step
-- skip: v3
INSERT INTO items VALUES (7, 3, -1, 'ab', 10.00), (4, NULL, -1, 'a', 1.00);
-- step
-- skip: v3
UPDATE items SET s = 'b' WHERE x = 1;
-- step
-- skip: v3
DELETE FROM items WHERE n IS NULL;
-- step
-- skip: v1, v4
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (3, 2, 3, 1, 'B');
-- step
-- skip: v3
DELETE FROM items WHERE k = 1;
-- step
-- skip: v3
INSERT INTO items VALUES (1, 1, NULL, 'b', 0.50);
