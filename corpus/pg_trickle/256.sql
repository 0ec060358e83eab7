-- engine: pg_trickle
-- origin: grown
-- transitions: from_null |  |  |  |  | from_null
-- setup
CREATE TABLE items (k int, s text);
-- view v1 DIFFERENTIAL
SELECT k, s FROM items ORDER BY s, 1 LIMIT 1 OFFSET 1;
-- step
-- refresh
INSERT INTO items VALUES (1, NULL);
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (1, NULL);
UPDATE items SET s = 'a' WHERE k = 1 AND s IS NULL;
-- refresh
INSERT INTO items VALUES (2, 'B');
-- step
INSERT INTO items VALUES (2, 'a');
UPDATE items SET k = 0 WHERE k = 1;
-- step
-- skip: v1
-- create: v1_1 DIFFERENTIAL
SELECT k, s FROM items ORDER BY s, 1 LIMIT 1 OFFSET 1;
INSERT INTO items VALUES (2, 'b'), (2, 'b'), (NULL, 'b');
-- step
-- drop: v1_1
INSERT INTO items VALUES (NULL, 'B');
-- step
INSERT INTO items VALUES (3, NULL);
UPDATE items SET k = -1 WHERE k = 2;
INSERT INTO items VALUES (-1, 'ab');
DELETE FROM items WHERE k = -1 AND s = 'b';
UPDATE items SET s = s WHERE k = -1 AND s = 'a';
INSERT INTO items VALUES (3, 'b');
-- step
DELETE FROM items WHERE k = 0 AND s = 'a';
INSERT INTO items VALUES (0, 'b');
INSERT INTO items VALUES (NULL, 'b'), (3, 'a'), (-1, 'a'), (2, NULL);
-- refresh
DELETE FROM items WHERE s = 'b';
DELETE FROM items WHERE s IS NULL;
INSERT INTO items VALUES (3, NULL), (2, NULL);
BEGIN;
DELETE FROM items WHERE k = -1 AND s = 'a';
SAVEPOINT p;
UPDATE items SET k = 1 WHERE k = 3 AND s = 'a';
UPDATE items SET s = 'a', k = 0 WHERE k = 2 AND s IS NULL;
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE k = 3 AND s IS NULL;
COMMIT;
