-- engine: pg_trickle
-- origin: grown
-- transitions: truncate | first_match several_tables | first_match last_match to_null | first_match |  | first_match several_tables |  | first_match last_match several_tables to_null | first_match last_match | first_match last_match | first_match last_match several_tables to_null | first_match from_null last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (3, 1, 2, 'a'), (4, 3, 2, 'b'), (5, 1, -1, 'B'), (7, -1, 3, 'a');
-- view v1 FULL
SELECT id, k, x, s FROM items AS r1 WHERE x IN (2, (-1)) AND k > 0 AND id = ANY (SELECT k FROM sites AS r2);
-- step
BEGIN;
TRUNCATE items;
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (4, 2), (2, 3), (NULL, 0);
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO items VALUES (2, 3, 2, 'ab');
INSERT INTO sites VALUES (2, 2);
INSERT INTO items VALUES (3, 2, 1, 'ab');
INSERT INTO sites VALUES (5, 2);
-- step
UPDATE items SET k = NULL WHERE id = 3;
INSERT INTO sites VALUES (1, 2);
DELETE FROM items WHERE id = 3;
BEGIN;
DELETE FROM items WHERE id = 2;
SAVEPOINT p;
INSERT INTO items VALUES (2, 1, 2, NULL);
RELEASE p;
DELETE FROM items WHERE id = 2;
COMMIT;
-- step
BEGIN;
INSERT INTO items VALUES (2, 1, -1, 'ab');
COMMIT;
-- step
INSERT INTO items VALUES (3, NULL, NULL, 'b');
UPDATE items SET k = 0 WHERE k = 1;
-- step
BEGIN;
INSERT INTO items VALUES (0, 2, 2, 'a');
SAVEPOINT p;
DELETE FROM items WHERE k IS NULL;
ROLLBACK TO p;
INSERT INTO items VALUES (4, 1, 2, 'a');
INSERT INTO sites VALUES (7, 4);
COMMIT;
-- step
UPDATE items SET k = -1 WHERE x = 2;
-- step
UPDATE sites SET k = 3 WHERE sid = 1;
UPDATE sites SET k = NULL WHERE k = 3;
DELETE FROM sites WHERE sid = 7;
INSERT INTO items VALUES (7, 2, -1, 'ab');
INSERT INTO sites VALUES (4, 7);
INSERT INTO items VALUES (6, 1, 2, 'ab');
INSERT INTO sites VALUES (3, 6);
-- step
DELETE FROM items WHERE s = 'ab';
-- step
INSERT INTO items VALUES (2, 0, -1, 'ab'), (7, 2, -1, 'ab'), (6, 1, 2, 'ab');
-- step
UPDATE items SET x = NULL WHERE id = 2;
UPDATE sites SET k = 0 WHERE k = 2;
DELETE FROM sites WHERE sid BETWEEN 4 AND 5;
-- step
INSERT INTO sites VALUES (6, 6);
INSERT INTO sites VALUES (4, 2), (8, 2), (7, NULL), (5, -1);
INSERT INTO items VALUES (3, NULL, 2, 'b'), (10, 2, 1, NULL) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
BEGIN;
DELETE FROM items WHERE id = 2;
INSERT INTO sites VALUES (10, 7);
ROLLBACK;
