-- engine: pg_trickle
-- origin: grown
-- transitions: |  | last_match several_tables | last_match several_tables |  |  | last_match several_tables | from_null last_match | to_null | first_match several_tables | first_match last_match several_tables | last_match several_tables to_null | first_match several_tables | last_match | last_match several_tables | first_match last_match several_tables | first_match from_null last_match several_tables to_null | first_match from_null |  | first_match several_tables |  |  |  | first_match from_null several_tables |  | first_match last_match rollback several_tables to_null | first_match last_match | first_match last_match | last_match |  |  | first_match several_tables | last_match several_tables to_null |  |  | first_match last_match | first_match last_match | to_null | last_match several_tables |  |  |  |
-- setup
CREATE TABLE items (id int, k int, s text, n numeric(9, 2));
CREATE TABLE sites (sid int, k int, y int, z int, city text);
CREATE TABLE notes (nid int, u int);
INSERT INTO items VALUES (NULL, 3, 'b', 10.00), (1, 2, 'B', 11.00), (4, 1, 'ab', 10.00), (4, 3, 'ab', 11.00), (5, 2, 'B', 10.00), (3, 1, 'ab', 11.00), (4, 1, 'ab', 10.00);
INSERT INTO sites VALUES (4, -1, NULL, 1, 'b'), (2, 3, 0, -1, 'ab'), (2, 0, 2, 3, 'B'), (3, 3, 3, 1, 'B'), (2, 3, 0, -1, 'ab');
INSERT INTO notes VALUES (2, 3), (4, 1), (6, 2);
-- view v2 DIFFERENTIAL
SELECT sum(r1.n) AS c1, sum(r1.n) AS c2 FROM items AS r1 HAVING sum(r1.n) > 10.00;
-- step
INSERT INTO items VALUES (4, NULL, 'B', 11.00);
-- step
-- skip: v2
UPDATE sites SET y = 2 WHERE sid = 2;
-- step
BEGIN;
UPDATE items SET id = id + 2 WHERE id = 4;
DELETE FROM items WHERE id = 6;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 2;
COMMIT;
-- step
-- skip: v2
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, -1, NULL, 1, 'b');
-- step
INSERT INTO notes VALUES (5, 3);
INSERT INTO items VALUES (5, 3, 'b', NULL);
DELETE FROM notes WHERE u = 3;
DELETE FROM items WHERE k = 1;
-- step
-- skip: v2
UPDATE items SET id = 1 WHERE id IS NULL;
DELETE FROM notes WHERE nid = 6;
-- step
BEGIN;
UPDATE items SET n = NULL WHERE id = 5;
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (1, 2, 'b', NULL), (7, -1, 'B', 10.00), ('oops', 1, NULL, 9.00);
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO sites VALUES (NULL, 1, 1, 3, 'a');
INSERT INTO notes VALUES (1, 3);
INSERT INTO items VALUES (1, 3, 'a', 10.00);
-- step
UPDATE notes SET u = 2 WHERE nid = 4;
DELETE FROM notes WHERE nid = 4;
UPDATE sites SET k = 2 WHERE sid IS NULL;
INSERT INTO items VALUES (3, 1, NULL, 11.00);
-- step
-- skip: v2
BEGIN;
UPDATE notes SET u = NULL WHERE nid = 1;
DELETE FROM sites WHERE k = 2;
COMMIT;
-- step
INSERT INTO sites VALUES (5, NULL, 2, 2, 'a');
INSERT INTO items VALUES (9, -1, 'ab', 2.25);
INSERT INTO notes VALUES (NULL, -1);
-- refresh
-- step
DELETE FROM items WHERE n = 11.00;
-- step
-- skip: v2
DELETE FROM items WHERE id = 5;
INSERT INTO items VALUES (5, -1, 'B', NULL);
INSERT INTO notes VALUES (NULL, -1);
-- step
-- skip: v2
UPDATE notes SET u = 3 WHERE nid IS NULL;
UPDATE sites SET z = 2 WHERE z = 1;
-- step
-- skip: v2
UPDATE sites SET z = 1 WHERE sid = 5;
UPDATE items SET id = NULL WHERE id = 9;
UPDATE notes SET u = -1;
-- step
INSERT INTO items VALUES (1, 1, 'a', 11.00);
UPDATE items SET n = 9.00 WHERE id = 5;
-- step
INSERT INTO items VALUES (7, 1, 'b', 11.00);
-- step
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,-1,"b",0.50
-- copy: ,1,"ab",9.00
-- copy: 3,2,"b",0.50
DELETE FROM notes WHERE nid = 1;
-- step
DELETE FROM items WHERE id = 5;
-- step
INSERT INTO items VALUES (0, -1, 'B', 11.00);
-- step
DELETE FROM items WHERE n = 9.00;
-- step
UPDATE items SET id = 0 WHERE id IS NULL;
DELETE FROM items WHERE id = 0;
INSERT INTO sites VALUES (4, NULL, 2, 0, 'B');
INSERT INTO notes VALUES (3, 0);
INSERT INTO items VALUES (9, 0, 'a', 10.00);
-- step
DELETE FROM items WHERE id = 1;
-- step
BEGIN;
UPDATE items SET id = NULL WHERE id = 7;
UPDATE notes SET u = 1 WHERE nid IS NULL;
-- refresh
ROLLBACK;
UPDATE sites SET z = NULL WHERE sid = 4;
-- step
DELETE FROM items WHERE id = 9;
-- step
INSERT INTO items VALUES (9, 0, 'a', 10.00);
-- step
DELETE FROM items WHERE id = 9;
-- step
BEGIN;
INSERT INTO items VALUES (3, 3, 'b', 0.00);
INSERT INTO items VALUES (NULL, -1, NULL, 10.00);
COMMIT;
-- step
UPDATE items SET n = 0.00 WHERE n = 0.50;
-- step
UPDATE items SET n = 2.25 WHERE id = 3;
UPDATE items SET n = 11.00 WHERE id = 3;
INSERT INTO items VALUES (8, 0, 'B', NULL);
INSERT INTO sites VALUES (NULL, 1, -1, 0, 'B');
-- step
WITH written AS (INSERT INTO items VALUES (4, -1, 'a', 0.50) RETURNING 1) UPDATE notes SET u = NULL WHERE nid IS NULL;
UPDATE items SET n = 0.50 WHERE id BETWEEN 3 AND 7;
INSERT INTO sites VALUES (7, 1, 1, 2, 'b');
-- step
UPDATE items SET id = id WHERE id BETWEEN 3 AND 8;
UPDATE items SET id = id + 1 WHERE id IS NULL;
DELETE FROM items WHERE k = -1;
-- step
INSERT INTO items VALUES (3, -1, 'b', 0.50), (NULL, -1, NULL, 10.00), (4, -1, 'a', 0.50);
-- step
UPDATE items SET k = k WHERE id = 8;
DELETE FROM items WHERE n = 0.50;
-- step
INSERT INTO items VALUES (7, 1, 'b', 0.50), (3, 2, 'b', 0.50), (3, 3, 'b', 0.50), (3, -1, 'b', 0.50), (4, -1, 'a', 0.50);
-- step
UPDATE items SET n = NULL WHERE n = 10.00;
-- step
DELETE FROM items WHERE id BETWEEN 7 AND 8;
UPDATE sites SET z = 1 WHERE sid = 7;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v2
DELETE FROM sites WHERE z = 1;
-- step
-- skip: v2
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (4, -1, 'a', 0.00);
DELETE FROM sites WHERE sid IS NULL;
-- step
BEGIN;
UPDATE items SET s = s WHERE id = 3;
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (2, 1, NULL, 2, 'b'), (1, 0, 3, -1, NULL), ('oops', 0, NULL, NULL, 'b');
ROLLBACK TO p;
COMMIT;
