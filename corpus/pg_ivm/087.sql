-- engine: pg_ivm
-- origin: grown
-- transitions: first_match |  |  | from_null last_match | from_null last_match | from_null last_match | first_match several_tables | first_match several_tables | last_match | last_match | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE orders (o_orderkey int, o_custkey int, o_orderstatus text, o_totalprice numeric(15, 2), o_shippriority int);
CREATE TABLE lineitem (l_orderkey int, l_suppkey int, l_linenumber int);
INSERT INTO orders VALUES (1, 1, 'b', -1.50, 1), (NULL, 1, 'a', NULL, 1), (4, 2, 'b', 0.50, 1), (3, NULL, 'b', 0.00, 1), (2, 2, NULL, -1.50, 1), (1, 1, 'b', 0.00, 1), (5, 3, 'ab', 0.00, -1), (4, NULL, 'B', 0.00, -1), (2, 2, 'B', 10.00, 3), (7, 2, 'a', 0.50, 3), (2, 2, NULL, -1.50, 1);
INSERT INTO lineitem VALUES (4, 1, 2), (3, 2, 1), (4, -1, 6), (3, 1, 6), (4, 1, 2);
-- view v1
SELECT o_custkey, o_orderstatus, o_totalprice FROM orders WHERE o_orderkey = o_custkey;
-- view v2
SELECT o_custkey, o_orderstatus, o_totalprice, o_shippriority, o_orderkey FROM orders AS r1 WHERE EXISTS(SELECT 1 FROM orders AS r2 WHERE o_shippriority = r1.o_shippriority AND o_custkey <> r1.o_custkey) AND EXISTS(SELECT 1 FROM lineitem AS r3 WHERE l_orderkey = o_orderkey);
-- view v3
SELECT o_orderkey, o_custkey, o_orderstatus, o_totalprice FROM orders WHERE o_shippriority <> 2;
-- view v4
SELECT r1.o_totalprice, avg(r1.o_totalprice) AS c1 FROM orders AS r1 CROSS JOIN lineitem AS r2 WHERE coalesce((r1.o_totalprice > 0.50), FALSE) AND r1.o_shippriority < r2.l_suppkey GROUP BY r1.o_totalprice;
-- step
-- skip: v1, v3, v4
INSERT INTO orders VALUES (10, 2, 'ab', 1.00, 2);
-- step
-- skip: v1, v2, v4
UPDATE orders SET o_orderstatus = 'B' WHERE o_orderkey IS NULL;
-- step
-- skip: v1, v2, v4
DELETE FROM orders WHERE o_orderkey IS NULL;
-- step
-- skip: v2, v4
UPDATE orders SET o_orderstatus = 'ab' WHERE o_orderkey BETWEEN 1 AND 3;
-- step
-- skip: v1, v2, v3
INSERT INTO orders VALUES (10, 2, 'ab', 1.00, 2);
-- step
-- skip: v1, v2, v4
DELETE FROM orders WHERE o_orderkey = 5;
-- step
-- skip: v1, v4
INSERT INTO orders VALUES (3, 1, NULL, 10.00, 3);
-- step
-- skip: v1, v3, v4
INSERT INTO lineitem VALUES (2, 1, 7);
-- step
-- skip: v4
DELETE FROM orders WHERE o_orderkey = 1;
-- step
-- skip: v4
DELETE FROM orders;
-- step
-- skip: v1, v2
BEGIN;
INSERT INTO orders VALUES (1, NULL, 'a', 2.25, -1), (9, 0, 'B', 0.50, -1);
-- step
-- skip: v1, v2, v3
INSERT INTO lineitem VALUES (9, 0, NULL);
