-- engine: pg_trickle
-- origin: grown
-- options: partition_by=LIST:1
-- transitions: from_null several_tables to_null | several_tables |  |  |  |  |  |  |  | to_null | from_null several_tables | from_null several_tables | several_tables truncate | several_tables |  | from_null to_null |  |  | several_tables |  |  | several_tables |  | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (2, 1, 3, 'B', '1996-02-29'), (3, -1, 1, 'a', '1995-01-31'), (1, -1, 0, NULL, '1996-02-29');
INSERT INTO stock VALUES (3, 2, 2), (1, 1, NULL), (4, 3, 3);
-- view v1 DIFFERENTIAL
SELECT r1.id, r2.id AS r2_id, r1.k, r1.x, r1.d, r2.x AS c2 FROM items AS r1 JOIN stock AS r2 ON r1.id <= r2.id;
-- step
BEGIN;
INSERT INTO stock VALUES (1, 0, NULL), (5, -1, NULL) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
SAVEPOINT p;
UPDATE stock SET x = 0 WHERE id = 4;
DELETE FROM items WHERE id = 2;
RELEASE p;
UPDATE stock SET x = 1, k = NULL WHERE id = 1;
COMMIT;
-- step
UPDATE items SET x = -1 WHERE id = 1;
DELETE FROM items WHERE id = 1;
DELETE FROM stock WHERE id = 1;
-- step
DELETE FROM items WHERE k = -1;
-- step
INSERT INTO items VALUES (3, 2, 2, 'b', '1996-02-29');
-- step
DELETE FROM items WHERE d = '1996-02-29';
-- step
INSERT INTO items VALUES (2, 0, 0, 'B', '1995-01-31');
INSERT INTO items VALUES (4, 1, 2, 'a', '1996-02-29');
DELETE FROM items WHERE id = 4;
-- step
VACUUM FULL items;
DELETE FROM stock WHERE x = 2;
ANALYZE items;
-- step
INSERT INTO stock VALUES (6, 1, 1);
-- step
INSERT INTO stock VALUES (2, NULL, 2);
-- step
UPDATE items SET x = 3 WHERE id = 2;
UPDATE items SET x = NULL WHERE x = 3;
-- step
BEGIN;
INSERT INTO items VALUES (1, -1, 2, 'B', '1995-01-31');
-- step
UPDATE stock SET k = 2 WHERE k IS NULL;
COMMIT;
BEGIN;
INSERT INTO items VALUES (6, 0, NULL, 'B', '1995-01-31');
SAVEPOINT p;
INSERT INTO stock VALUES (3, 1, NULL), (-1, NULL, NULL);
ROLLBACK TO p;
UPDATE stock SET k = k WHERE id = 4;
COMMIT;
-- step
WITH written AS (INSERT INTO stock VALUES (7, 3, 2) RETURNING 1) UPDATE items SET d = '1996-02-29' WHERE x = 2;
-- refresh
TRUNCATE stock;
-- step
DELETE FROM items WHERE k = 0;
INSERT INTO stock VALUES (2, 3, 1);
INSERT INTO items VALUES (2, 2, NULL, 'a', '1996-02-29');
-- step
UPDATE items SET d = '1995-01-31' WHERE id = 2;
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET d = NULL WHERE id = 1;
UPDATE items SET d = '1995-01-31' WHERE d IS NULL;
-- step
INSERT INTO items VALUES (4, -1, 2, 'B', '1995-01-31');
DELETE FROM items WHERE x = 2;
-- step
-- fails
INSERT INTO stock VALUES (4, 1, 2), (1, 0, 2), (2, 3, 1);
-- step
UPDATE stock SET x = 2 WHERE id = 2;
DELETE FROM stock WHERE id = 2;
INSERT INTO items VALUES (3, NULL, 2, 'ab', '1995-03-01');
INSERT INTO stock VALUES (3, 2, 1);
INSERT INTO items VALUES (1, 1, 2, 'a', '1995-01-31');
INSERT INTO items VALUES (6, NULL, -1, NULL, '1995-03-01');
INSERT INTO stock VALUES (7, 1, 2);
-- step
BEGIN;
INSERT INTO stock VALUES (-1, 1, 1), (5, 1, 2);
COPY stock FROM STDIN (FORMAT csv);
-- copy: 8,3,1
-- copy: 1,,3
-- copy: 6,3,2
COMMIT;
-- step
INSERT INTO items VALUES (1, 1, 2, 'a', '1995-01-31'), (4, 1, 2, 'B', '1995-01-31') ON CONFLICT (id) DO NOTHING;
-- step
UPDATE stock SET k = -1 WHERE id = -1;
DELETE FROM stock WHERE id = -1;
DELETE FROM items WHERE id = 1;
INSERT INTO items VALUES (1, 1, 2, 'a', '1995-01-31');
DELETE FROM stock WHERE k = 1;
-- step
INSERT INTO stock VALUES (7, 1, 2), (5, 1, 2);
-- step
BEGIN;
UPDATE stock SET x = 1 WHERE id = 7;
DELETE FROM stock WHERE id = 7;
