-- engine: pg_trickle
-- origin: tpch/q13
-- transitions: first_match | first_match | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | several_tables | last_match |  |  | first_match several_tables | last_match |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | last_match rollback several_tables | last_match rollback several_tables | last_match rollback several_tables |
-- setup
CREATE TABLE customer (c_custkey int, c_address text);
CREATE TABLE orders (o_orderkey int, o_custkey int, o_comment text);
INSERT INTO customer VALUES (1, 'ab'), (1, 'a');
INSERT INTO orders VALUES (2, 1, 'a'), (2, 1, 'a'), (4, 2, 'specialrequests'), (6, 3, 'B'), (2, 1, 'a');
-- view v1 IMMEDIATE
SELECT c_count, count(*) AS custdist FROM (SELECT c_custkey, count(o_orderkey) AS o2 FROM customer LEFT OUTER JOIN orders ON c_custkey = o_custkey AND o_comment NOT LIKE '%special%requests%' GROUP BY c_custkey) AS c_orders(c_custkey, c_count) GROUP BY c_count ORDER BY c_count NULLS FIRST;
-- step
UPDATE customer SET c_custkey = c_custkey WHERE c_custkey = 1;
DELETE FROM orders WHERE o_orderkey = 4;
INSERT INTO customer VALUES (5, 'B'), (5, 'ab'), (5, 'b'), (5, 'b');
-- step
INSERT INTO customer VALUES (2, 'b'), (8, 'b'), (3, 'b'), (3, 'ab');
-- step
DELETE FROM orders WHERE o_orderkey = 2;
-- step
UPDATE customer SET c_custkey = 3 WHERE c_custkey = 5;
-- step
INSERT INTO orders VALUES (5, 1, 'B');
-- step
INSERT INTO customer VALUES (1, 'b');
-- step
UPDATE orders SET o_comment = 'specialrequests', o_custkey = 3 WHERE o_orderkey = 5;
-- step
INSERT INTO customer VALUES (12, 'B'), (12, 'B'), (12, 'B'), (12, 'a');
-- step
DELETE FROM orders WHERE o_orderkey = 5;
INSERT INTO customer VALUES (3, 'a');
-- step
DELETE FROM customer WHERE c_custkey = 3;
-- step
UPDATE orders SET o_custkey = 0;
DELETE FROM orders WHERE o_orderkey = 6;
INSERT INTO customer VALUES (12, 'B');
DELETE FROM customer WHERE c_custkey = 2;
-- step
DELETE FROM customer WHERE c_custkey = 1;
-- step
WITH written AS (DELETE FROM customer WHERE c_custkey = 12 RETURNING 1) INSERT INTO orders VALUES (0, 8, 'B');
-- step
UPDATE orders SET o_custkey = -1 WHERE o_orderkey = 0;
-- step
UPDATE orders SET o_orderkey = o_orderkey + -1 WHERE o_orderkey = 0;
DELETE FROM orders WHERE o_orderkey = -1;
COPY customer FROM STDIN (FORMAT csv);
-- copy: 3,"a"
-- step
INSERT INTO orders VALUES (1, 5, 'ab');
INSERT INTO customer VALUES (5, 'b');
-- step
DELETE FROM customer WHERE c_custkey = 5;
-- step
INSERT INTO customer VALUES (4, 'b');
-- step
INSERT INTO customer VALUES (-1, 'ab');
-- step
INSERT INTO orders VALUES (3, -1, 'a');
-- step
BEGIN;
DELETE FROM customer WHERE c_custkey = -1;
-- step
INSERT INTO customer VALUES (8, 'ab');
ROLLBACK;
INSERT INTO customer VALUES (-1, 'B');
-- step
INSERT INTO orders VALUES (1, -1, 'a');
-- step
INSERT INTO customer VALUES (2, 'B'), (2, 'b'), (2, 'ab');
