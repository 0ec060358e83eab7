-- Each cycle moves one order in 331 to its negated key, so the tables keep their size however long this goes on.
-- Narrow queries would seldom notice that. So it also adds two sets of rows, with keys from :own and :own + 100,
-- that between them satisfy all 22 queries. RF2 leaves only the first set, and RF3 changes that.

-- rf1
INSERT INTO supplier
SELECT k + n, 'Supplier#' || (k + n), 'address', nation, '10-100-100-1000', 100, 'comment'
FROM (VALUES (:own), (:own + 100)) AS sets(k),
    (VALUES (1, 7), (2, 2), (3, 3), (4, 20), (5, 12)) AS v(n, nation);
INSERT INTO part
SELECT k + n, name, 'Manufacturer#1', brand, kind, size, 'MED BOX', 1000, 'comment'
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES
    (1, 'green lace', 'Brand#12', 'LARGE PLATED BRASS', 15),
    (2, 'plum lace', 'Brand#11', 'ECONOMY ANODIZED STEEL', 9),
    (3, 'forest lace', 'Brand#23', 'PROMO BRUSHED TIN', 5)) AS v(n, name, brand, kind, size);
INSERT INTO partsupp
SELECT k + item, k + seller, stock, cost, 'comment'
FROM (VALUES (:own), (:own + 100)) AS sets(k),
    (VALUES (1, 1, 1000000, 10), (2, 2, 500, 20), (3, 3, 500, 30), (3, 1, 149, 9)) AS v(item, seller, stock, cost);
INSERT INTO customer
SELECT k + n, 'Customer#' || (k + n), 'address', nation, '13-100-100-1000', 9000, 'BUILDING', 'comment'
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES (1, 6), (2, 12), (3, 3), (4, 3)) AS v(n, nation);
INSERT INTO orders
SELECT -o_orderkey, o_custkey, o_orderstatus, o_totalprice, o_orderdate, o_orderpriority, o_clerk, o_shippriority,
    o_comment
FROM orders WHERE o_orderkey < 2000000000 AND abs(o_orderkey) % 331 = :cycle % 331
UNION ALL
SELECT k + n, k + buyer, 'F', 5000, placed, '1-URGENT', 'Clerk#1', 0, 'comment'
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES
    (1, 1, DATE '1995-03-01'), (2, 1, DATE '1993-08-01'), (3, 1, DATE '1993-11-01'), (4, 2, DATE '1994-03-01'),
    (5, 3, DATE '1995-06-01')) AS v(n, buyer, placed);
INSERT INTO lineitem
SELECT -l_orderkey, l_partkey, l_suppkey, l_linenumber, l_quantity, l_extendedprice, l_discount, l_tax, l_returnflag,
    l_linestatus, l_shipdate, l_commitdate, l_receiptdate, l_shipinstruct, l_shipmode, l_comment
FROM lineitem WHERE l_orderkey < 2000000000 AND abs(l_orderkey) % 331 = :cycle % 331
UNION ALL
SELECT k + n, k + item, k + seller, line, quantity, price, 0.06, 0.02, 'R', 'F', shipped, due,
    received, 'DELIVER IN PERSON', carrier, 'comment'
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES
    (1, 1, 1, 1, 310, 5000, DATE '1995-09-15', DATE '1995-09-25', DATE '1995-09-30', 'TRUCK'),
    (2, 1, 1, 4, 10, 5000, DATE '1993-08-10', DATE '1993-08-20', DATE '1993-08-25', 'TRUCK'),
    (2, 2, 3, 5, 1, 5000, DATE '1993-08-10', DATE '1993-08-20', DATE '1993-08-15', 'TRUCK'),
    (3, 1, 3, 3, 15, 5000, DATE '1993-11-10', DATE '1993-11-20', DATE '1993-11-25', 'AIR'),
    (4, 1, 3, 3, 20, 5000, DATE '1994-03-10', DATE '1994-03-20', DATE '1994-03-25', 'MAIL'),
    (4, 2, 1, 5, 20, 5000, DATE '1994-03-10', DATE '1994-03-20', DATE '1994-03-25', 'TRUCK'),
    (5, 1, 2, 2, 10, 9000000, DATE '1996-02-01', DATE '1996-02-11', DATE '1996-02-16', 'TRUCK')
) AS v(n, line, item, seller, quantity, price, shipped, due, received, carrier);

-- rf2
DELETE FROM lineitem WHERE CASE WHEN l_orderkey >= 2000000000 THEN l_orderkey NOT BETWEEN :own AND :own + 99
    ELSE abs(l_orderkey) % 331 = :cycle % 331 AND (l_orderkey > 0) = (:cycle / 331 % 2 = 0) END;
DELETE FROM orders WHERE CASE WHEN o_orderkey >= 2000000000 THEN o_orderkey NOT BETWEEN :own AND :own + 99
    ELSE abs(o_orderkey) % 331 = :cycle % 331 AND (o_orderkey > 0) = (:cycle / 331 % 2 = 0) END;
DELETE FROM customer WHERE c_custkey >= 2000000000 AND c_custkey NOT BETWEEN :own AND :own + 99;
DELETE FROM partsupp WHERE ps_partkey >= 2000000000 AND ps_partkey NOT BETWEEN :own AND :own + 99;
DELETE FROM part WHERE p_partkey >= 2000000000 AND p_partkey NOT BETWEEN :own AND :own + 99;
DELETE FROM supplier WHERE s_suppkey >= 2000000000 AND s_suppkey NOT BETWEEN :own AND :own + 99;

-- rf3
UPDATE lineitem SET l_extendedprice = l_extendedprice + 100, l_tax = 0.08 - l_tax
WHERE l_orderkey >= 2000000000 OR abs(l_orderkey) % 331 = (:cycle + 100) % 331;
UPDATE orders SET o_orderpriority = '3-MEDIUM', o_totalprice = o_totalprice + 100, o_comment = 'special requests'
WHERE o_orderkey >= 2000000000 OR abs(o_orderkey) % 331 = (:cycle + 200) % 331;
UPDATE customer SET c_acctbal = c_acctbal + 1,
    c_nationkey = CASE WHEN c_custkey < 2000000000 THEN (c_nationkey + 1) % 25 ELSE c_nationkey END
WHERE c_custkey >= 2000000000 OR c_custkey % 331 = :cycle % 331;
UPDATE partsupp SET ps_availqty = ps_availqty + 1, ps_supplycost = ps_supplycost + 1
WHERE ps_partkey >= 2000000000 OR ps_partkey % 331 = :cycle % 331;
UPDATE part SET p_size = 23 WHERE p_partkey = :own + 2 OR (p_partkey < 2000000000 AND p_partkey % 331 = :cycle % 331);
UPDATE supplier SET s_name = 'Renamed#' || s_suppkey,
    s_nationkey = CASE WHEN s_suppkey < 2000000000 THEN (s_nationkey + 1) % 25 ELSE s_nationkey END
WHERE s_suppkey >= 2000000000 OR s_suppkey % 331 = :cycle % 331;
UPDATE nation SET n_regionkey = (n_regionkey + 1) % 5 WHERE n_name = 'ROMANIA';
UPDATE region SET r_comment = 'cycle ' || :cycle WHERE r_name = 'AFRICA';

-- single
INSERT INTO lineitem VALUES (:own + 1, :own + 1, :own + 1, 9, 5, 700, 0.06, 0.02, 'N', 'O',
    '1995-09-15', '1995-09-20', '1995-09-25', 'NONE', 'TRUCK', 'comment');
UPDATE lineitem SET l_extendedprice = 800, l_quantity = 6 WHERE l_orderkey = :own + 1 AND l_linenumber = 9;
DELETE FROM lineitem WHERE l_orderkey = :own + 1 AND l_linenumber = 9;
-- single q05 q06 q12
INSERT INTO lineitem VALUES (:own + 4, :own + 1, :own + 5, 9, 5, 700, 0.06, 0.02, 'N', 'O',
    '1994-03-10', '1994-03-20', '1994-03-25', 'NONE', 'MAIL', 'comment');
UPDATE lineitem SET l_extendedprice = 800, l_shipmode = 'SHIP' WHERE l_orderkey = :own + 4 AND l_linenumber = 9;
DELETE FROM lineitem WHERE l_orderkey = :own + 4 AND l_linenumber = 9;
-- single q08 q15
INSERT INTO lineitem VALUES (:own + 5, :own + 2, :own + 2, 9, 5, 70000, 0.06, 0.02, 'N', 'O',
    '1996-02-01', '1996-02-10', '1996-02-15', 'NONE', 'TRUCK', 'comment');
UPDATE lineitem SET l_extendedprice = 80000 WHERE l_orderkey = :own + 5 AND l_linenumber = 9;
DELETE FROM lineitem WHERE l_orderkey = :own + 5 AND l_linenumber = 9;
-- single q10 q19
INSERT INTO lineitem VALUES (:own + 3, :own + 3, :own + 3, 9, 15, 700, 0.06, 0.02, 'R', 'F',
    '1993-11-10', '1993-11-20', '1993-11-25', 'DELIVER IN PERSON', 'AIR', 'comment');
UPDATE lineitem SET l_extendedprice = 800 WHERE l_orderkey = :own + 3 AND l_linenumber = 9;
DELETE FROM lineitem WHERE l_orderkey = :own + 3 AND l_linenumber = 9;
-- single q17
INSERT INTO lineitem VALUES (:own + 3, :own + 3, :own + 3, 9, 1, 700, 0.06, 0.02, 'R', 'F',
    '1993-11-10', '1993-11-20', '1993-11-25', 'NONE', 'AIR', 'comment');
UPDATE lineitem SET l_extendedprice = 800 WHERE l_orderkey = :own + 3 AND l_linenumber = 9;
DELETE FROM lineitem WHERE l_orderkey = :own + 3 AND l_linenumber = 9;
-- single q04 q13 q21
DELETE FROM orders WHERE o_orderkey = :own + 2;
INSERT INTO orders VALUES (:own + 2, :own + 1, 'F', 5000, '1993-08-01', '5-LOW', 'Clerk#1', 0, 'comment');
UPDATE orders SET o_orderstatus = 'O', o_orderpriority = '2-HIGH', o_comment = 'special requests'
WHERE o_orderkey = :own + 2;
-- single q02 q11
DELETE FROM partsupp WHERE ps_partkey = :own + 1;
INSERT INTO partsupp VALUES (:own + 1, :own + 1, 1000000, 10, 'comment');
UPDATE partsupp SET ps_suppkey = :own + 2 WHERE ps_partkey = :own + 1;
-- single q16
DELETE FROM partsupp WHERE ps_partkey = :own + 2;
INSERT INTO partsupp VALUES (:own + 2, :own + 2, 1000000, 10, 'comment');
UPDATE partsupp SET ps_partkey = :own + 1 WHERE ps_partkey = :own + 2;
-- single q20
DELETE FROM partsupp WHERE ps_partkey = :own + 3 AND ps_suppkey = :own + 3;
INSERT INTO partsupp VALUES (:own + 3, :own + 3, 1000000, 10, 'comment');
UPDATE partsupp SET ps_availqty = 0 WHERE ps_partkey = :own + 3 AND ps_suppkey = :own + 3;
-- single q22
DELETE FROM customer WHERE c_custkey = :own + 4;
INSERT INTO customer VALUES (:own + 4, 'Customer', 'address', 3, '13-100-100-1000', 9000, 'BUILDING', 'comment');
UPDATE customer SET c_acctbal = 9100 WHERE c_custkey = :own + 4;
