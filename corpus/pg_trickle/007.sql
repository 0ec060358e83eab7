-- engine: pg_trickle
-- origin: tpch/q06
-- transitions: | to_null |  |  |  | last_match | first_match last_match several_tables to_null |  |  | rollback to_null | last_match |
-- setup
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_address text, s_nationkey int, s_acctbal numeric(15, 2), s_comment text);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_comment text, PRIMARY KEY (ps_partkey, ps_suppkey));
INSERT INTO supplier VALUES (2, 'ab', NULL, 0.00, 'ab'), (5, 'B', -1, 1.00, 'ab'), (6, 'B', NULL, 0.50, 'ab'), (4, 'b', -1, 0.50, 'ab'), (7, 'a', -1, 0.00, 'b'), (3, 'b', 0, 2.25, 'ab');
INSERT INTO partsupp VALUES (4, 1, 'ab'), (2, 4, 'ab');
-- view v1 DIFFERENTIAL
SELECT s_suppkey, s_nationkey, s_acctbal, avg(s_acctbal) OVER (PARTITION BY s_nationkey ORDER BY s_suppkey, s_acctbal ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS c1 FROM supplier;
-- view v2 DIFFERENTIAL
WITH w1 AS (SELECT supplier.s_suppkey, partsupp.ps_partkey, partsupp.ps_suppkey FROM supplier LEFT JOIN partsupp ON supplier.s_comment = partsupp.ps_comment) SELECT w1.ps_partkey, sum(w1.s_suppkey) AS c1 FROM w1 GROUP BY 1;
-- step
DELETE FROM supplier WHERE s_suppkey = 2;
-- step
-- skip: v1
UPDATE supplier SET s_comment = NULL WHERE s_suppkey = 4;
-- step
-- skip: v1
INSERT INTO partsupp VALUES (3, 6, 'ab');
-- step
BEGIN;
DELETE FROM supplier WHERE s_suppkey BETWEEN 6 AND 7;
COMMIT;
-- step
-- skip: v2
UPDATE supplier SET s_acctbal = -1.50 WHERE s_suppkey BETWEEN 3 AND 5;
-- step
INSERT INTO partsupp VALUES (4, 3, 'ab');
DELETE FROM partsupp WHERE ps_partkey = 4 AND ps_suppkey = 1;
INSERT INTO partsupp VALUES (4, 1, NULL);
DELETE FROM supplier WHERE s_acctbal = -1.50;
-- step
INSERT INTO supplier VALUES (4, 'B', 0, 0.50, 'a');
INSERT INTO partsupp VALUES (2, 3, 'a');
UPDATE partsupp SET ps_comment = NULL WHERE ps_partkey = 2 AND ps_suppkey = 3;
UPDATE partsupp SET ps_comment = 'a' WHERE ps_comment = 'ab';
-- step
INSERT INTO supplier VALUES (2, 'ab', NULL, -1.50, NULL);
-- step
INSERT INTO supplier VALUES (1, 'b', 0, 10.00, NULL);
-- step
BEGIN;
UPDATE supplier SET s_nationkey = NULL WHERE s_suppkey = 1;
-- refresh
ROLLBACK;
-- step
UPDATE supplier SET s_nationkey = 1, s_comment = 'ab' WHERE s_acctbal = 0.50;
-- step
INSERT INTO supplier VALUES (5, NULL, 3, NULL, NULL);
