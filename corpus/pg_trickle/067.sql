-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  |  |  |  |  |  |  |  |  |  |  |  | truncate |  |  | truncate |  |  | from_null |  |  | from_null to_null | from_null to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, d date);
-- view v1 AUTO
SELECT r1.d, r2.d AS c1 FROM items AS r1 CROSS JOIN items AS r2;
-- step
INSERT INTO items VALUES (2, 2, '1995-01-31'), (4, -1, '1995-01-31'), (1, 2, '1995-01-31');
-- step
WITH written AS (DELETE FROM items WHERE id = 1 RETURNING 1) INSERT INTO items VALUES (7, 2, '1995-03-01');
-- step
INSERT INTO items VALUES (6, 0, '1996-02-29'), (1, 2, '1995-01-31');
-- refresh
-- step
BEGIN;
UPDATE items SET d = '1996-02-29' WHERE id = 4;
-- drop: v1
ROLLBACK;
-- step
DELETE FROM items WHERE id = 6;
INSERT INTO items VALUES (6, 0, '1995-01-31');
INSERT INTO items VALUES (8, 0, NULL), (-1, 0, '1995-03-01'), (5, 3, '1996-02-29');
-- step
UPDATE items SET d = '1995-03-01' WHERE d = '1995-01-31';
-- step
BEGIN;
UPDATE items SET x = x + 1 WHERE id = 7;
INSERT INTO items VALUES (11, -1, '1995-03-01');
-- step
DELETE FROM items WHERE id = -1;
ROLLBACK;
-- step
BEGIN;
INSERT INTO items VALUES (3, -1, '1995-03-01'), (12, -1, '1995-01-31'), (9, 1, '1995-01-31');
SAVEPOINT p;
INSERT INTO items VALUES (15, 2, '1996-02-29'), (14, 2, '1995-03-01');
DELETE FROM items WHERE d = '1995-03-01';
RELEASE p;
INSERT INTO items VALUES (0, 1, '1996-02-29');
COMMIT;
-- step
INSERT INTO items VALUES (3, -1, '1995-01-31'), (2, 2, '1995-03-01');
-- step
UPDATE items SET d = '1995-03-01' WHERE d = '1996-02-29';
-- step
UPDATE items SET d = '1996-02-29' WHERE d = '1995-03-01';
-- step
INSERT INTO items VALUES (6, 1, '1996-02-29'), (10, 2, '1995-01-31');
-- step
TRUNCATE items;
-- step
INSERT INTO items VALUES (4, 1, '1996-02-29'), (1, 2, '1995-01-31');
UPDATE items SET d = '1995-01-31' WHERE id = 4;
-- step
DELETE FROM items WHERE d = '1995-01-31';
-- step
TRUNCATE items;
INSERT INTO items VALUES (2, 1, '1996-02-29'), (4, 2, NULL);
-- step
DELETE FROM items WHERE d = '1996-02-29';
-- step
INSERT INTO items VALUES (1, 2, NULL);
-- step
UPDATE items SET d = '1995-01-31' WHERE id = 4;
-- step
COPY items FROM STDIN (FORMAT csv);
-- copy: 2,,1995-01-31
-- copy: 0,,1995-03-01
-- step
UPDATE items SET d = '1995-03-01' WHERE id = 2;
-- step
BEGIN;
UPDATE items SET d = '1995-01-31' WHERE d IS NULL;
UPDATE items SET d = '1996-02-29' WHERE id = 4;
-- step
UPDATE items SET d = NULL WHERE id = 4;
ROLLBACK;
