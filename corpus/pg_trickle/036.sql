-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match |  |
-- setup
SET pg_trickle.ivm_use_enr = 'on';
SET pg_trickle.unlogged_buffers = 'on';
SET pg_trickle.use_prepared_statements = 'off';
SET pg_trickle.analyze_before_delta = 'off';
SET pg_trickle.user_triggers = 'off';
CREATE TABLE orders (o_orderkey int, o_orderstatus text, o_totalprice numeric(15, 2), o_orderpriority text, o_clerk text, o_shippriority int, PRIMARY KEY (o_orderstatus, o_orderpriority));
CREATE TABLE lineitem (l_orderkey int, l_linenumber int, l_returnflag text, l_shipmode text, PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO orders VALUES (1, 'B', -1.50, 'B', 'a', 1), (3, 'k1', 1.00, 'k2', 'B', -1), (1, 'k2', 0.00, 'B', 'B', 1), (0, 'k5', NULL, 'k7', 'k6', NULL), (2, 'k6', 2.25, 'B', 'B', 5), (1, 'k8', 0.50, 'k8', 'k1', NULL);
INSERT INTO lineitem VALUES (3, 1, 'B', 'b'), (2, 5, 'B', 'a'), (3, 3, 'a', 'b'), (2, 4, 'k7', 'B');
-- view v1 DIFFERENTIAL
SELECT o_orderkey, o_orderstatus, o_shippriority, o_totalprice FROM orders;
-- step
INSERT INTO orders VALUES (1, 'k10', 0.50, 'k5', 'k5', 4), (NULL, 'k6', NULL, 'k2', 'k10', 5);
COPY orders FROM STDIN (FORMAT csv);
-- copy: 1,"B",,"k1","k1",1
-- copy: 3,"k9",,"k12","a",1
-- copy: -1,"k5",0.00,"k8","k8",3
-- step
INSERT INTO orders VALUES (3, ('a' || chr(12) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(12) || 'a'), 'ab', 3), (3, ('a' || chr(29) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(29) || 'a'), 'ab', 3), (3, ('a' || chr(95) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(95) || 'a'), 'ab', 3), (3, ('a' || chr(3) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(3) || 'a'), 'ab', 3), (3, ('a' || chr(9) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(9) || 'a'), 'ab', 3), (3, ('a' || chr(13) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(13) || 'a'), 'ab', 3), (3, ('a' || chr(127) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(127) || 'a'), 'ab', 3), (3, ('a' || chr(44) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(44) || 'a'), 'ab', 3), (3, ('a' || chr(59) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(59) || 'a'), 'ab', 3), (3, ('a' || chr(46) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(46) || 'a'), 'ab', 3), (3, ('a' || chr(47) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(47) || 'a'), 'ab', 3), (3, ('a' || chr(1) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(1) || 'a'), 'ab', 3), (3, ('a' || chr(2) || 'a'), 0.50, 'a', 'ab', 3), (3, 'a', 0.50, ('a' || chr(2) || 'a'), 'ab', 3);
-- step
DELETE FROM orders WHERE o_orderstatus = 'a' AND o_orderpriority = ('a' || chr(47) || 'a');
INSERT INTO orders VALUES (-1, 'k3', -1.50, 'k24', 'B', 1);
-- step
ALTER TABLE lineitem DROP CONSTRAINT lineitem_pkey;
MERGE INTO orders USING (VALUES (CAST(3 AS int), CAST('k9' AS text), CAST(NULL AS numeric(15, 2)), CAST('k12' AS text), CAST('a' AS text), CAST(1 AS int)), (-1, 'k26', 1.00, 'a', 'ab', 1)) AS new_rows(o_orderkey, o_orderstatus, o_totalprice, o_orderpriority, o_clerk, o_shippriority) ON orders.o_orderstatus = new_rows.o_orderstatus AND orders.o_orderpriority = new_rows.o_orderpriority WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.o_orderkey, new_rows.o_orderstatus, new_rows.o_totalprice, new_rows.o_orderpriority, new_rows.o_clerk, new_rows.o_shippriority);
ALTER TABLE lineitem ADD PRIMARY KEY (l_orderkey, l_linenumber);
