-- engine: pg_trickle
-- origin: grown
-- transitions: to_null |  |  |  |  |  | from_null to_null |  | from_null to_null | from_null to_null | from_null | key_changed
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, d date);
CREATE INDEX ON items (d);
INSERT INTO items VALUES (4, 5, '1995-03-01'), (3, 4, '1995-01-31'), (6, 7, '1995-01-31'), (1, 2, '1996-02-29'), (7, 1, '1995-03-01');
-- view v1 DIFFERENTIAL
SELECT id, d FROM (SELECT id, d FROM items WHERE id < x) AS r1 ORDER BY d NULLS FIRST, 1 LIMIT 3;
-- step
INSERT INTO items VALUES (8, 2147483646, '1996-02-29');
DELETE FROM items WHERE id = 8;
UPDATE items SET d = NULL WHERE id = 6;
-- step
DELETE FROM items WHERE id = 7;
UPDATE items SET x = 2147483647 WHERE id = 1;
INSERT INTO items VALUES (2, NULL, '1995-01-31');
INSERT INTO items VALUES (8, 3, '1996-02-29');
INSERT INTO items VALUES (10, 11, '1996-02-29');
INSERT INTO items VALUES (0, NULL, '1996-02-29'), (9, 1, '1996-02-29'), (5, 1, '1995-03-01'), (11, 1, NULL);
DELETE FROM items WHERE d = '1996-02-29';
DELETE FROM items WHERE x = 5;
DELETE FROM items WHERE id = 6;
INSERT INTO items VALUES (6, 7, '1996-02-29');
-- step
INSERT INTO items VALUES (1, -2147483648, '1996-02-29'), (9, -2147483648, '1995-03-01');
-- step
UPDATE items SET x = 0 WHERE id BETWEEN 9 AND 11;
UPDATE items SET x = 3 WHERE d = '1995-03-01';
INSERT INTO items VALUES (7, 8, '1996-02-29');
-- step
BEGIN;
INSERT INTO items VALUES (4, 5, '1996-02-29');
UPDATE items SET x = x WHERE id = 7;
-- step
INSERT INTO items VALUES (13, 14, '1996-02-29');
ROLLBACK;
-- step
DELETE FROM items WHERE d = '1995-03-01';
INSERT INTO items VALUES (5, 3, '1995-03-01'), (9, 3, '1995-03-01');
UPDATE items SET d = '1995-01-31' WHERE id = 11;
DELETE FROM items WHERE id = 11;
UPDATE items SET d = NULL WHERE d = '1995-03-01';
DELETE FROM items WHERE d = '1996-02-29';
-- step
INSERT INTO items VALUES (6, 7, '1996-02-29'), (1, -2147483648, '1996-02-29'), (7, 8, '1996-02-29');
-- step
UPDATE items SET d = '1995-03-01' WHERE id = 5;
INSERT INTO items VALUES (0, 2147483646, '1996-02-29'), (10, 2147483646, '1995-03-01'), (-1, 2147483646, '1995-03-01'), (11, 2147483646, '1995-03-01');
UPDATE items SET d = NULL, x = NULL WHERE id = -1;
-- step
UPDATE items SET x = 2 WHERE id = -1;
UPDATE items SET d = NULL WHERE id = 5;
UPDATE items SET x = 1 WHERE id = 2;
DELETE FROM items WHERE id = 2;
-- step
UPDATE items SET d = '1995-01-31' WHERE id = 9;
INSERT INTO items VALUES (13, 2147483647, NULL);
INSERT INTO items VALUES (8, 2147483646, '1996-02-29');
-- step
UPDATE items SET id = 14 WHERE id = 10;
UPDATE items SET id = 2 WHERE id = 9;
