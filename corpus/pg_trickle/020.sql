-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  | rollback |  |  |  |  | to_null | to_null |
-- mode: DIFFERENTIAL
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
