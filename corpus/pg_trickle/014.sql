-- engine: pg_trickle
-- origin: tpch/q18
-- settings: default
-- transitions: |  |  | first_match last_match rollback several_tables |  | first_match last_match several_tables | first_match |
-- setup
CREATE TABLE customer (c_custkey int PRIMARY KEY, c_name text);
CREATE TABLE orders (o_orderkey int PRIMARY KEY, o_custkey int UNIQUE, o_totalprice numeric(15, 2), o_orderdate date, o_clerk text);
CREATE TABLE lineitem (l_orderkey int, l_linenumber int, l_quantity numeric(15, 2), l_tax numeric(15, 2), PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO customer VALUES (3, 'b'), (1, 'a');
INSERT INTO orders VALUES (2, 3, -1.50, '1996-02-29', 'B'), (3, 4, 1.00, '1995-03-01', 'ab'), (4, 5, 0.00, '1995-01-31', 'B');
INSERT INTO lineitem VALUES (2, 4, 301.00, 0.50), (2, 2, 299.00, 2.25), (2, 6, 301.00, -1.50), (5, 5, 301.00, 2.25);
-- view v1 AUTO
SELECT c_name, c_custkey, o_orderkey, o_orderdate, o_totalprice, sum(l_quantity) AS total_quantity, avg(l_tax) AS c1 FROM customer AS r1, orders AS r2, lineitem AS r3 WHERE o_orderkey IN (SELECT l_orderkey FROM lineitem AS r4 GROUP BY l_orderkey HAVING sum(l_quantity) > 300) AND c_custkey = o_custkey AND o_orderkey = l_orderkey GROUP BY c_name, c_custkey, o_orderkey, o_orderdate, o_totalprice;
-- step
UPDATE lineitem SET l_tax = -1.50 WHERE l_orderkey = 2 AND l_linenumber = 2;
-- step
DELETE FROM lineitem WHERE l_orderkey = 2 AND l_linenumber = 2;
-- step
UPDATE lineitem SET l_tax = l_tax WHERE l_orderkey = 2 AND l_linenumber = 4;
INSERT INTO lineitem VALUES (2, 3, 301.00, 0.50);
-- step
BEGIN;
DELETE FROM lineitem WHERE l_quantity = 301.00;
INSERT INTO lineitem VALUES (4, 1, 301.00, 0.00), (4, 2, 301.00, 0.00);
INSERT INTO customer VALUES (5, 'ab');
ROLLBACK;
-- step
DELETE FROM orders WHERE o_orderkey = 3;
INSERT INTO orders VALUES (3, 4, 1.00, '1995-03-01', 'ab');
-- step
INSERT INTO lineitem VALUES (4, 1, -1.50, 0.00);
INSERT INTO customer VALUES (5, 'B');
DELETE FROM orders WHERE o_orderkey = 4;
INSERT INTO orders VALUES (4, 5, 0.00, '1995-01-31', 'B');
INSERT INTO lineitem VALUES (2, 2, 0.00, 2.25);
UPDATE lineitem SET l_tax = 2.25 WHERE l_tax = 0.50;
-- step
INSERT INTO orders VALUES (-1, 1, 0.00, '1996-02-29', 'ab'), (7, 7, -1.50, '1996-02-29', 'a');
INSERT INTO lineitem VALUES (2, 6, 301.00, 0.50), (2, 10, 0.00, 1.00) ON CONFLICT (l_orderkey, l_linenumber) DO NOTHING;
-- step
-- fails
INSERT INTO customer VALUES (7, 'ab'), (2, 'b'), (3, 'b');
UPDATE lineitem SET l_quantity = 0.50;
