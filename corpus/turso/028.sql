-- engine: turso
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE part (p_partkey int PRIMARY KEY, p_type text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_availqty int, ps_supplycost numeric(15, 2), ps_comment text);
INSERT INTO part VALUES (2, 'B'), (1, 'ab');
INSERT INTO partsupp VALUES (1, 3, 3, 2.25, 'b'), (1, 2, 3, 2.25, 'a'), (4, 1, -1, 10.00, 'a');
-- view v1
SELECT ps_partkey, ps_supplycost, ps_comment, ps_availqty + ps_partkey AS c1 FROM partsupp;
-- step
-- skip: v1
INSERT INTO part VALUES (5, 'b');
-- step
INSERT INTO partsupp VALUES (2, 5, 0, 1.00, 'a');
-- step
UPDATE partsupp SET ps_suppkey = 6, ps_comment = 'b' WHERE ps_partkey = 1 AND ps_suppkey = 2;
-- step
-- skip: v1
BEGIN;
INSERT INTO part VALUES (6, 'B');
-- step
INSERT INTO partsupp VALUES (8, 6, 2, 0.50, 'B');
-- step
SAVEPOINT p;
INSERT INTO partsupp VALUES (1, 1, 0, 2.25, 'B'), (1, 8, 1, 10.00, 'b'), (1, 3, 1, 0.00, 'B'), (1, 7, 2, 10.00, 'ab');
-- step
UPDATE partsupp SET ps_availqty = 1 WHERE ps_partkey = 8;
