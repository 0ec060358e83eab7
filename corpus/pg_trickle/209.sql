-- engine: pg_trickle
-- origin: grown
-- transitions: |  | first_match rollback several_tables | first_match | first_match several_tables |
-- setup
SET pg_trickle.merge_seqscan_threshold = '0';
SET pg_trickle.part3_max_scan_count = '1';
SET pg_trickle.buffer_partitioning = 'on';
SET pg_trickle.auto_index = 'off';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, ok boolean);
INSERT INTO items VALUES (3, 1, 2, '1995-02-27'), (2, 1, 2, '1995-01-31'), (4, 1, 3, '1995-01-31'), (6, 1, 1, '1996-02-29'), (8, 3, 3, '1995-02-27');
INSERT INTO stock VALUES (1, 2, 1, TRUE);
-- view v2 DIFFERENTIAL
WITH w1 AS (SELECT r1.id, r1.k FROM items AS r1 WHERE r1.d < DATE '1995-01-31' + INTERVAL '1 MONTH') SELECT r2.id, r2.k FROM w1 AS r2;
-- step
-- fails
INSERT INTO items VALUES (-1, 1, 1, '1995-03-01'), (1, 3, 1, '1995-03-01'), (NULL, 0, 2, '1995-02-28');
-- step
DELETE FROM items WHERE id = 8;
UPDATE items SET x = 1 WHERE id = 2;
DELETE FROM items WHERE id = 3;
-- step
INSERT INTO items VALUES (7, 2, 1, '1995-03-01');
INSERT INTO stock VALUES (5, 0, 1, FALSE);
BEGIN;
UPDATE items SET k = 2 WHERE id = 2;
DELETE FROM items WHERE id = 2;
-- refresh
ROLLBACK;
-- step
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE d = '1995-01-31';
UPDATE items SET k = -1 WHERE id = 6;
-- step
INSERT INTO items VALUES (1, -1, 1, '1995-02-27');
DELETE FROM stock WHERE id = 1;
INSERT INTO stock VALUES (1, 2, 1, TRUE);
INSERT INTO items VALUES (4, 2, 1, '1995-02-27');
-- step
DELETE FROM items WHERE id = 1;
