-- engine: pg_trickle
-- origin: tpch/q09
-- transitions: last_match to_null | first_match several_tables |  | last_match rollback to_null | last_match several_tables truncate | first_match several_tables | first_match several_tables to_null |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text);
CREATE TABLE part (p_partkey int PRIMARY KEY, p_name text);
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_nationkey int);
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_supplycost numeric(15, 2), PRIMARY KEY (ps_partkey, ps_suppkey));
CREATE TABLE orders (o_orderkey int PRIMARY KEY, o_orderstatus text, o_orderdate date);
CREATE TABLE lineitem (l_orderkey int, l_partkey int, l_suppkey int, l_linenumber int, l_quantity numeric(15, 2), l_extendedprice numeric(15, 2), l_discount numeric(15, 2), l_linestatus text, PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO nation VALUES (3, 'ab'), (-1, 'B'), (4, '$1');
INSERT INTO part VALUES (4, 'green'), (5, '');
INSERT INTO supplier VALUES (1, 3);
INSERT INTO partsupp VALUES (4, 1, 0.50), (3, 2, 0.50);
INSERT INTO orders VALUES (2, 'B', '1995-01-31'), (5, 'a"b', '1996-02-29'), (3, 'b', '1995-01-31');
INSERT INTO lineitem VALUES (2, 4, 1, 1, 10.00, 1.00, NULL, 'a'), (5, 4, 1, 3, NULL, 1.00, NULL, 'B'), (4, 4, 1, 0, -1.50, 0.00, 10.00, ''), (3, 2, -1, 0, 10.00, 1.00, 10.00, 'b');
-- view v1 DIFFERENTIAL
SELECT nation, o_year, sum(amount) AS sum_profit, round(sum(o_year), 1) AS c1 FROM (SELECT n_name AS nation, EXTRACT(YEAR FROM o_orderdate) AS o_year, l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity AS amount FROM part, supplier, lineitem, partsupp, orders, nation WHERE s_suppkey = l_suppkey AND ps_suppkey = l_suppkey AND ps_partkey = l_partkey AND p_partkey = l_partkey AND o_orderkey = l_orderkey AND s_nationkey = n_nationkey AND p_name LIKE '%green%') AS profit GROUP BY nation, o_year;
-- step
UPDATE supplier SET s_nationkey = NULL WHERE s_suppkey = 1;
-- step
INSERT INTO nation VALUES (2, NULL);
INSERT INTO supplier VALUES (5, 2);
INSERT INTO lineitem VALUES (5, 4, 5, 8, 2.25, 10.00, 0.00, 'a');
INSERT INTO partsupp VALUES (4, 5, 0.50);
-- step
UPDATE partsupp SET ps_supplycost = 10.00 WHERE ps_partkey = 4 AND ps_suppkey = 5;
-- step
BEGIN;
UPDATE supplier SET s_nationkey = NULL WHERE s_suppkey = 5;
UPDATE part SET p_name = p_name WHERE p_partkey = 4;
-- refresh
ROLLBACK;
-- step
TRUNCATE partsupp, nation;
-- step
BEGIN;
INSERT INTO orders VALUES (5, 'a"b', '1995-03-01'), (6, '$1', '1996-02-29') ON CONFLICT (o_orderkey) DO UPDATE SET o_orderdate = excluded.o_orderdate;
COMMIT;
INSERT INTO partsupp VALUES (2, -1, 10.00);
INSERT INTO nation VALUES (1, 'B');
INSERT INTO part VALUES (2, 'green');
INSERT INTO supplier VALUES (-1, 1);
-- step
UPDATE part SET p_name = NULL WHERE p_partkey = 4;
BEGIN;
COPY lineitem FROM STDIN (FORMAT csv);
-- copy: 5,3,1,1,-1.50,0.00,0.00,"ab"
-- copy: 8,2,1,2,1.00,,-1.50,"a"
-- copy: 4,,3,3,-1.50,-1.50,0.50,
SAVEPOINT p;
UPDATE orders SET o_orderdate = NULL WHERE o_orderkey = 2;
ROLLBACK TO p;
INSERT INTO lineitem VALUES (7, 2, -1, 11, 10.00, 2.25, 1.00, NULL);
INSERT INTO orders VALUES (7, NULL, '1995-01-31');
COMMIT;
-- step
UPDATE nation SET n_name = 'a' WHERE n_nationkey = 1;
