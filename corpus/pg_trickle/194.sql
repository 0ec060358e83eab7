-- engine: pg_trickle
-- origin: grown
-- transitions: | to_null | to_null truncate | truncate |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, d date);
INSERT INTO items VALUES (3, 1, '1995-02-01'), (4, NULL, '1995-03-01'), (6, -1, '1995-01-30'), (7, 0, '1995-02-01'), (5, 3, '1995-01-31');
-- view v1 DIFFERENTIAL
SELECT k, d FROM items WHERE d <> DATE '1995-01-31' ORDER BY k, 2 LIMIT 1;
-- step
UPDATE items SET k = -1 WHERE d = '1995-02-01';
UPDATE items SET k = 1 WHERE k = -1;
INSERT INTO items VALUES (8, 3, '1995-01-31');
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE id = 8;
UPDATE items SET k = NULL WHERE d = '1995-02-01';
DELETE FROM items WHERE d = '1995-02-01';
-- step
INSERT INTO items VALUES (3, NULL, '1995-02-01'), (7, NULL, '1995-02-01');
BEGIN;
UPDATE items SET k = k + 1 WHERE id = 7;
SAVEPOINT p;
UPDATE items SET d = NULL WHERE id = 5;
RELEASE p;
TRUNCATE items;
COMMIT;
-- step
INSERT INTO items VALUES (1, 1, '1995-01-31');
-- reconnect
INSERT INTO items VALUES (-1, 1, '1995-01-31');
TRUNCATE items;
INSERT INTO items VALUES (3, 1, '1995-03-01');
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (3, 1, '1995-03-01');
