-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  | rollback |  |  |  |  | to_null | to_null |  |  | to_null | from_null |  |  |  |  | truncate |  | to_null |  | to_null | to_null |  |  |  |  |  | from_null |  |  |  | to_null |  | to_null |  |  |  | truncate |
-- setup
CREATE TABLE items (k int);
INSERT INTO items VALUES (0), (3), (1), (2), (2), (2), (1);
-- view v1 FULL
SELECT k FROM (SELECT abs(r1.k) AS k FROM items AS r1) AS r2;
-- step
UPDATE items SET k = 0 WHERE k = 2;
INSERT INTO items VALUES (3);
DELETE FROM items WHERE k = 0;
-- step
INSERT INTO items VALUES (2);
-- step
INSERT INTO items VALUES (-1);
INSERT INTO items VALUES (2);
-- step
DELETE FROM items WHERE k = -1;
INSERT INTO items VALUES (1);
-- step
BEGIN;
UPDATE items SET k = -1 WHERE k = 2;
INSERT INTO items VALUES (2);
ROLLBACK;
INSERT INTO items VALUES (2);
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET k = 3 WHERE k = 1;
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET k = k WHERE k = 3;
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (2);
-- switch: v1 FULL
-- step
-- fails
TRUNCATE v1;
UPDATE items SET k = -1 WHERE k = 2;
-- step
BEGIN;
INSERT INTO items VALUES (1);
INSERT INTO items VALUES (1);
-- step
UPDATE items SET k = NULL WHERE k = 1;
COMMIT;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (NULL), (NULL);
-- step
BEGIN;
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = NULL WHERE k = -1;
COMMIT;
-- step
-- fails
INSERT INTO items VALUES (2), (-1), ('oops');
UPDATE items SET k = 0 WHERE k IS NULL;
-- step
UPDATE items SET k = 1 WHERE k = 0;
DELETE FROM items WHERE k = 1;
-- step
-- fails
INSERT INTO items VALUES (0), (2), ('oops');
INSERT INTO items VALUES (2);
-- step
INSERT INTO items VALUES (-1);
UPDATE items SET k = 1 WHERE k = 2;
-- step
UPDATE items SET k = -1 WHERE k = 1;
DELETE FROM items WHERE k = -1;
-- step
INSERT INTO items VALUES (NULL);
TRUNCATE items;
INSERT INTO items VALUES (3);
-- step
UPDATE items SET k = 2 WHERE k = 3;
UPDATE items SET k = -1 WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE k = -1;
UPDATE items SET k = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
BEGIN;
INSERT INTO items VALUES (1);
UPDATE items SET k = NULL WHERE k = 1;
-- step
INSERT INTO items VALUES (3), (3), (3), (3);
COMMIT;
-- step
INSERT INTO items VALUES (0);
-- step
UPDATE items SET k = 1 WHERE k = 3;
INSERT INTO items VALUES (2), (2);
UPDATE items SET k = 1 WHERE k = 2;
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (2);
-- step
UPDATE items SET k = 0 WHERE k = 2;
DELETE FROM items WHERE k = 0;
-- step
INSERT INTO items VALUES (NULL);
UPDATE items SET k = -1 WHERE k IS NULL;
WITH written AS (DELETE FROM items WHERE k = -1 RETURNING 1) INSERT INTO items VALUES (3);
-- step
INSERT INTO items VALUES (NULL);
-- step
INSERT INTO items VALUES (-1);
-- step
UPDATE items SET k = 2 WHERE k = -1;
-- step
BEGIN;
UPDATE items SET k = NULL WHERE k = 3;
SAVEPOINT p;
INSERT INTO items VALUES (2);
DELETE FROM items WHERE k = 2;
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE k IS NULL;
COMMIT;
-- step
INSERT INTO items VALUES (1);
UPDATE items SET k = 0 WHERE k = 1;
-- step
UPDATE items SET k = NULL WHERE k = 0;
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = NULL WHERE k = 2;
-- step
INSERT INTO items VALUES (NULL);
INSERT INTO items VALUES (NULL);
INSERT INTO items VALUES (0);
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 1 WHERE k = 0;
-- step
UPDATE items SET k = k WHERE k = 1;
TRUNCATE items;
-- step
INSERT INTO items VALUES (1);
