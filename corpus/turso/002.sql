-- engine: turso
-- origin: grown
-- transitions: first_match last_match | first_match | first_match | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | last_match to_null | last_match to_null | to_null | last_match | from_null | to_null |  | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables |  |  |  |  |  |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match to_null | first_match to_null
-- setup
CREATE TABLE items (id integer PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2));
INSERT INTO items VALUES (1, 4, 2, NULL, 0.00), (2, 4, 1, NULL, 2.25), (6, 4, 0, 'B', 0.00);
INSERT INTO sites VALUES (1, 4, 1, 0.00), (NULL, 4, -1, 0.00), (2, 4, -1, 0.00), (2, 4, 2, 2.25), (3, 4, 2, 0.50), (1, 4, NULL, 0.00), (NULL, NULL, 1, -1.50), (1, 4, 1, 0.00);
-- view v1
SELECT sid, k, rent, CAST(k AS text) AS c1 FROM sites AS r1 UNION SELECT id, k, n, s FROM items AS r2 WHERE k > 3;
-- step
INSERT INTO items VALUES (4, -1, 1, 'b', 0.00), (3, 3, 1, 'B', 0.00), (5, 3, -1, 'ab', 2.25);
UPDATE sites SET sid = 8 WHERE sid = 2;
-- step
INSERT INTO sites VALUES (2, 4, NULL, 2.25);
-- step
INSERT INTO sites VALUES (6, 1, 1, NULL);
-- step
BEGIN;
INSERT INTO items VALUES (9, 4, 3, 'B', 0.00), (10, NULL, 0, 'ab', -1.50), (8, 4, 3, 'b', 0.00);
-- step
SAVEPOINT p;
UPDATE items SET s = 'a' WHERE id BETWEEN 1 AND 5;
-- step
RELEASE p;
INSERT INTO sites VALUES (7, 3, 2, 0.00);
-- step
COMMIT;
-- step
BEGIN;
UPDATE sites SET sid = NULL WHERE sid BETWEEN 7 AND 8;
-- step
COMMIT;
INSERT INTO sites VALUES (1, 1, 3, 2.25);
-- step
UPDATE sites SET y = NULL WHERE sid = 3;
UPDATE sites SET rent = NULL WHERE sid = 1;
-- step
DELETE FROM items WHERE id BETWEEN 1 AND 10;
-- step
UPDATE sites SET rent = 2.25 WHERE sid = 1;
-- step
UPDATE sites SET k = NULL WHERE sid IS NULL;
-- step
UPDATE sites SET rent = 0.00 WHERE rent = 2.25;
-- step
DELETE FROM sites WHERE sid IS NULL;
-- step
INSERT INTO items VALUES (2, 4, 0, 'B', 0.00);
-- step
-- skip: v1
INSERT INTO sites VALUES (2, 4, 2, 0.00);
-- step
UPDATE items SET id = 1 WHERE id = 2;
-- step
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO sites VALUES (1, 4, 1, 0.00), (1, 4, 1, 0.00), (6, 1, 1, NULL);
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (1, 4, 1, 0.00);
-- step
UPDATE sites SET k = 4 WHERE sid = 1;
-- step
UPDATE sites SET k = 2 WHERE sid = 1;
-- step
UPDATE sites SET k = 1 WHERE sid = 1;
-- step
COMMIT;
DELETE FROM sites WHERE sid = 1;
-- step
INSERT INTO items VALUES (3, 2, 1, 'b', 0.00);
UPDATE sites SET k = NULL WHERE sid = 6;
-- step
BEGIN;
INSERT INTO sites VALUES (1, 4, 2, 0.00);
-- step
SAVEPOINT p;
UPDATE sites SET k = 2, rent = 0.00 WHERE sid = 3;
