-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables |  |  |  |  |
-- setup
SET pg_trickle.ivm_recursive_max_depth = '1000';
SET pg_trickle.compact_threshold = '0';
SET pg_trickle.planner_aggressive = 'off';
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_address text, s_nationkey int);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_comment text, PRIMARY KEY (ps_partkey, ps_suppkey));
INSERT INTO supplier VALUES (2, 'b', -1), (1, 'b', -1), (6, 'B', 2), (3, 'a', 2), (7, 'B', -1);
INSERT INTO partsupp VALUES (-2, 2, 'B'), (1, 2, 'ab'), (1, 1, 'a'), (0, 1, 'b');
-- view v1 DIFFERENTIAL
SELECT supplier.s_suppkey, r3.ps_partkey, r3.ps_suppkey, supplier.s_nationkey FROM supplier, LATERAL (SELECT partsupp.ps_partkey, partsupp.ps_suppkey FROM partsupp WHERE partsupp.ps_partkey < supplier.s_nationkey ORDER BY partsupp.ps_suppkey NULLS FIRST, 1 LIMIT 2) AS r3;
-- step
INSERT INTO supplier VALUES (8, 'b', -1);
DELETE FROM partsupp WHERE ps_partkey = -2;
-- step
UPDATE partsupp SET ps_comment = 'b' WHERE ps_partkey = 0 AND ps_suppkey = 1;
DELETE FROM supplier WHERE s_suppkey = 6;
DELETE FROM supplier WHERE s_suppkey = 3;
-- step
-- skip: v1
DELETE FROM supplier WHERE s_address = 'b';
-- step
UPDATE supplier SET s_nationkey = 2 WHERE s_suppkey = 7;
-- step
-- skip: v1
UPDATE supplier SET s_address = 'b' WHERE s_address = 'B';
-- step
UPDATE supplier SET s_address = 'B' WHERE s_suppkey = 7;
DELETE FROM supplier WHERE s_suppkey = 7;
