-- engine: pg_ivm
-- origin: tpch/q01
-- transitions: | several_tables | several_tables | to_null |  |  |  |  | from_null several_tables | from_null | rollback several_tables | rollback several_tables | rollback several_tables | to_null | to_null | rollback several_tables to_null | rollback several_tables to_null | rollback several_tables to_null | several_tables to_null | several_tables | several_tables | several_tables | rollback several_tables truncate | rollback several_tables truncate
-- setup
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_acctbal numeric(15, 2));
CREATE TABLE lineitem (l_orderkey int, l_linenumber int, l_quantity numeric(15, 2), l_extendedprice numeric(15, 2), l_discount numeric(15, 2), l_tax numeric(15, 2), l_returnflag text, l_linestatus text, l_shipdate date, PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO supplier VALUES (3, 1.00), (1, 1.00);
INSERT INTO lineitem VALUES (-1, 3, NULL, 2.25, 1.00, 0.00, NULL, 'B', '1995-03-01'), (1, 4, 1.00, 1.00, 1.00, -1.50, NULL, 'B', '1998-09-01'), (2, 2, 0.50, NULL, 1.00, 0.00, 'ab', 'ab', '1996-02-29'), (2, 4, 10.00, -1.50, 2.25, -1.50, NULL, 'a', '1995-03-01'), (3, 1, 1.00, 1.00, 1.00, 0.00, 'b', 'ab', '1998-09-02'), (9, 4, 2.25, NULL, -1.50, NULL, 'b', 'b', '1998-09-01');
-- view v2
SELECT l_returnflag, l_linestatus, sum(l_quantity) AS sum_qty, sum(l_extendedprice) AS sum_base_price, sum(l_extendedprice * (1 - l_discount)) AS sum_disc_price, sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)) AS sum_charge, avg(l_quantity) AS avg_qty, avg(l_extendedprice) AS avg_price, avg(l_discount) AS avg_disc, count(*) AS count_order FROM lineitem WHERE l_shipdate <= DATE '1998-12-01' - INTERVAL '90 DAY' AND l_linenumber > 3 GROUP BY l_returnflag, l_linestatus;
-- step
DELETE FROM lineitem WHERE l_orderkey = 2 AND l_linenumber = 2;
INSERT INTO lineitem VALUES (2, 2, 0.50, NULL, -1.50, 0.00, 'ab', 'ab', '1996-02-29');
DELETE FROM lineitem WHERE l_orderkey BETWEEN -1 AND 2;
-- step
DELETE FROM supplier WHERE s_suppkey = 1;
INSERT INTO lineitem VALUES (1, 3, NULL, 1.00, NULL, 10.00, 'B', 'B', '1996-02-29');
-- step
-- skip: v2
INSERT INTO supplier VALUES (1, 1.00);
-- step
-- skip: v2
UPDATE supplier SET s_acctbal = NULL WHERE s_acctbal = 1.00;
-- step
-- skip: v2
INSERT INTO lineitem VALUES (1, 1, 1.00, 0.50, 1.00, -1.50, NULL, 'b', '1995-03-01'), (3, 2, 0.00, 10.00, 2.25, 10.00, 'ab', 'b', '1995-03-01');
-- step
DELETE FROM lineitem WHERE l_linenumber = 1;
-- step
INSERT INTO lineitem VALUES (1, 7, NULL, 1.00, NULL, 0.00, NULL, 'ab', '1996-02-29'), (1, 0, 0.50, -1.50, 1.00, -1.50, 'ab', 'ab', NULL), (5, 2, 1.00, -1.50, 10.00, -1.50, 'B', 'ab', '1995-03-01'), (6, 7, 0.00, 0.00, NULL, 1.00, 'B', 'ab', '1998-09-01');
-- step
-- skip: v2
UPDATE lineitem SET l_quantity = 0.00, l_discount = 0.00 WHERE l_orderkey = 5 AND l_linenumber = 2;
-- step
INSERT INTO supplier VALUES (1, 0.50), (2, 2.25) ON CONFLICT (s_suppkey) DO UPDATE SET s_acctbal = excluded.s_acctbal;
INSERT INTO lineitem VALUES (9, 9, 10.00, 0.50, 0.00, 1.00, 'ab', 'b', '1998-09-01');
-- step
UPDATE supplier SET s_acctbal = 1.00 WHERE s_suppkey = 3;
-- step
BEGIN;
DELETE FROM lineitem WHERE l_orderkey = 1;
-- step
DELETE FROM supplier WHERE s_suppkey = 2;
-- step
ROLLBACK;
-- step
BEGIN;
UPDATE lineitem SET l_shipdate = '1995-01-31' WHERE l_orderkey = 1 AND l_linenumber = 3;
SAVEPOINT p;
INSERT INTO lineitem VALUES (2, 5, 10.00, 0.00, NULL, NULL, 'B', 'a', '1996-02-29');
-- step
ROLLBACK TO p;
UPDATE lineitem SET l_linestatus = NULL WHERE l_orderkey = 1 AND l_linenumber = 7;
-- step
COMMIT;
BEGIN;
WITH written1 AS (DELETE FROM lineitem WHERE l_orderkey = 1 AND l_linenumber = 0 RETURNING 1), written2 AS (DELETE FROM lineitem WHERE l_linenumber = 7 RETURNING 1) INSERT INTO supplier VALUES (7, 10.00), (5, 0.00);
-- step
UPDATE lineitem SET l_quantity = NULL WHERE l_orderkey = 9 AND l_linenumber = 4;
-- step
-- refresh
ROLLBACK;
UPDATE supplier SET s_acctbal = 2.25 WHERE s_suppkey = 1;
-- step
-- skip: v2
UPDATE lineitem SET l_quantity = NULL WHERE l_orderkey = 1 AND l_linenumber = 0;
UPDATE supplier SET s_acctbal = -1.50 WHERE s_suppkey = 3;
-- step
INSERT INTO lineitem VALUES (12, 4, NULL, NULL, 0.00, 1.00, NULL, 'b', '1998-09-02');
-- step
UPDATE lineitem SET l_tax = 0.50 WHERE l_orderkey = 5 AND l_linenumber = 2;
-- step
-- skip: v2
UPDATE lineitem SET l_tax = 0.50 WHERE l_orderkey = 5 AND l_linenumber = 2;
UPDATE lineitem SET l_tax = -1.50 WHERE l_orderkey = 5 AND l_linenumber = 2;
-- step
BEGIN;
TRUNCATE lineitem;
-- step
ROLLBACK;
INSERT INTO supplier VALUES (6, NULL), (4, NULL), (5, NULL);
