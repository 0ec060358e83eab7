-- The scheme is that of ../tpch/changes.sql. The flat table follows the star.

-- rf1
INSERT INTO customer
SELECT k + n, 'Customer', city, nation, region, 'BUILDING'
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES
    (1, 'UNITED KI1', 'UNITED KINGDOM', 'EUROPE'), (2, 'UNITED ST1', 'UNITED STATES', 'AMERICA'),
    (3, 'CHINA    1', 'CHINA', 'ASIA')) AS v(n, city, nation, region);
INSERT INTO supplier
SELECT k + n, 'Supplier', city, nation, region
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES
    (1, 'UNITED KI1', 'UNITED KINGDOM', 'EUROPE'), (2, 'UNITED ST1', 'UNITED STATES', 'AMERICA'),
    (3, 'CHINA    1', 'CHINA', 'ASIA')) AS v(n, city, nation, region);
INSERT INTO part
SELECT k + n, 'lace', substr(brand, 1, 6), substr(brand, 1, 7), brand, 5
FROM (VALUES (:own), (:own + 100)) AS sets(k),
    (VALUES (1, 'MFGR#121'), (2, 'MFGR#2221'), (3, 'MFGR#2239'), (4, 'MFGR#141')) AS v(n, brand);
INSERT INTO lineorder
SELECT -lo_orderkey, lo_linenumber, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority, lo_quantity,
    lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode
FROM lineorder WHERE lo_orderkey < 2000000000 AND abs(lo_orderkey) % 331 = :cycle % 331
UNION ALL
SELECT k + n, 1, k + place, k + item, k + place, placed, '1-URGENT', quantity, 5000, discount, 4500, 1000, 2, 'AIR'
FROM (VALUES (:own), (:own + 100)) AS sets(k), (VALUES
    (1, 2, 1, 19930601, 2, 10), (2, 3, 2, 19940115, 5, 30), (3, 1, 3, 19940207, 6, 30), (4, 1, 1, 19971210, 2, 10),
    (5, 2, 4, 19970601, 2, 10)) AS v(n, place, item, placed, discount, quantity);
INSERT INTO lineorder_flat
SELECT lineorder.*, c_city, c_nation, c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand,
    d_year, d_yearmonthnum, d_yearmonth, d_weeknuminyear
FROM lineorder JOIN customer ON lo_custkey = c_custkey JOIN supplier ON lo_suppkey = s_suppkey
    JOIN part ON lo_partkey = p_partkey JOIN dates ON lo_orderdate = d_datekey
WHERE CASE WHEN lo_orderkey >= 2000000000 THEN lo_orderkey BETWEEN :own AND :own + 199
    ELSE abs(lo_orderkey) % 331 = :cycle % 331 AND (lo_orderkey < 0) = (:cycle / 331 % 2 = 0) END;

-- rf2
DELETE FROM lineorder_flat
WHERE CASE WHEN lo_orderkey >= 2000000000 THEN lo_orderkey NOT BETWEEN :own AND :own + 99
    ELSE abs(lo_orderkey) % 331 = :cycle % 331 AND (lo_orderkey > 0) = (:cycle / 331 % 2 = 0) END;
DELETE FROM lineorder
WHERE CASE WHEN lo_orderkey >= 2000000000 THEN lo_orderkey NOT BETWEEN :own AND :own + 99
    ELSE abs(lo_orderkey) % 331 = :cycle % 331 AND (lo_orderkey > 0) = (:cycle / 331 % 2 = 0) END;
DELETE FROM customer WHERE c_custkey >= 2000000000 AND c_custkey NOT BETWEEN :own AND :own + 99;
DELETE FROM supplier WHERE s_suppkey >= 2000000000 AND s_suppkey NOT BETWEEN :own AND :own + 99;
DELETE FROM part WHERE p_partkey >= 2000000000 AND p_partkey NOT BETWEEN :own AND :own + 99;

-- rf3
UPDATE lineorder SET lo_extendedprice = lo_extendedprice + 100, lo_revenue = lo_revenue + 90
WHERE lo_orderkey >= 2000000000 OR abs(lo_orderkey) % 331 = (:cycle + 100) % 331;
UPDATE lineorder_flat SET lo_extendedprice = lo_extendedprice + 100, lo_revenue = lo_revenue + 90
WHERE lo_orderkey >= 2000000000 OR abs(lo_orderkey) % 331 = (:cycle + 100) % 331;
UPDATE customer SET c_city = 'UNITED KI5', c_nation = 'UNITED KINGDOM', c_region = 'EUROPE'
WHERE c_custkey = :own + 1 OR c_custkey = :cycle % 100 + 1;
UPDATE lineorder_flat SET c_city = 'UNITED KI5', c_nation = 'UNITED KINGDOM', c_region = 'EUROPE'
WHERE lo_custkey = :own + 1 OR lo_custkey = :cycle % 100 + 1;
UPDATE supplier SET s_city = 'UNITED ST2' WHERE s_suppkey = :own + 2;
UPDATE lineorder_flat SET s_city = 'UNITED ST2' WHERE lo_suppkey = :own + 2;
UPDATE part SET p_brand = p_category || '22' WHERE p_partkey = :own + 2 OR p_partkey = :cycle % 100 + 1;
UPDATE lineorder_flat SET p_brand = p_category || '22' WHERE lo_partkey = :own + 2 OR lo_partkey = :cycle % 100 + 1;

-- single star1_1 star2_1 star3_2 star4_1
INSERT INTO lineorder SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode
FROM lineorder WHERE lo_orderkey = :own + 1;
UPDATE lineorder SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 1 AND lo_linenumber = 9;
DELETE FROM lineorder WHERE lo_orderkey = :own + 1 AND lo_linenumber = 9;
-- single star1_2 star2_2 star3_1
INSERT INTO lineorder SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode
FROM lineorder WHERE lo_orderkey = :own + 2;
UPDATE lineorder SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 2 AND lo_linenumber = 9;
DELETE FROM lineorder WHERE lo_orderkey = :own + 2 AND lo_linenumber = 9;
-- single star1_3 star2_3 star3_3
INSERT INTO lineorder SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode
FROM lineorder WHERE lo_orderkey = :own + 3;
UPDATE lineorder SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 3 AND lo_linenumber = 9;
DELETE FROM lineorder WHERE lo_orderkey = :own + 3 AND lo_linenumber = 9;
-- single star3_4
INSERT INTO lineorder SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode
FROM lineorder WHERE lo_orderkey = :own + 4;
UPDATE lineorder SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 4 AND lo_linenumber = 9;
DELETE FROM lineorder WHERE lo_orderkey = :own + 4 AND lo_linenumber = 9;
-- single star4_2 star4_3
INSERT INTO lineorder SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode
FROM lineorder WHERE lo_orderkey = :own + 5;
UPDATE lineorder SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 5 AND lo_linenumber = 9;
DELETE FROM lineorder WHERE lo_orderkey = :own + 5 AND lo_linenumber = 9;
-- single flat1_1 flat2_1 flat3_2 flat4_1
INSERT INTO lineorder_flat SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode, c_city, c_nation,
    c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand, d_year, d_yearmonthnum, d_yearmonth,
    d_weeknuminyear
FROM lineorder_flat WHERE lo_orderkey = :own + 1;
UPDATE lineorder_flat SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 1 AND lo_linenumber = 9;
DELETE FROM lineorder_flat WHERE lo_orderkey = :own + 1 AND lo_linenumber = 9;
-- single flat1_2 flat2_2 flat3_1
INSERT INTO lineorder_flat SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode, c_city, c_nation,
    c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand, d_year, d_yearmonthnum, d_yearmonth,
    d_weeknuminyear
FROM lineorder_flat WHERE lo_orderkey = :own + 2;
UPDATE lineorder_flat SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 2 AND lo_linenumber = 9;
DELETE FROM lineorder_flat WHERE lo_orderkey = :own + 2 AND lo_linenumber = 9;
-- single flat1_3 flat2_3 flat3_3
INSERT INTO lineorder_flat SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode, c_city, c_nation,
    c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand, d_year, d_yearmonthnum, d_yearmonth,
    d_weeknuminyear
FROM lineorder_flat WHERE lo_orderkey = :own + 3;
UPDATE lineorder_flat SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 3 AND lo_linenumber = 9;
DELETE FROM lineorder_flat WHERE lo_orderkey = :own + 3 AND lo_linenumber = 9;
-- single flat3_4
INSERT INTO lineorder_flat SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode, c_city, c_nation,
    c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand, d_year, d_yearmonthnum, d_yearmonth,
    d_weeknuminyear
FROM lineorder_flat WHERE lo_orderkey = :own + 4;
UPDATE lineorder_flat SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 4 AND lo_linenumber = 9;
DELETE FROM lineorder_flat WHERE lo_orderkey = :own + 4 AND lo_linenumber = 9;
-- single flat4_2 flat4_3
INSERT INTO lineorder_flat SELECT lo_orderkey, 9, lo_custkey, lo_partkey, lo_suppkey, lo_orderdate, lo_orderpriority,
    lo_quantity, lo_extendedprice, lo_discount, lo_revenue, lo_supplycost, lo_tax, lo_shipmode, c_city, c_nation,
    c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand, d_year, d_yearmonthnum, d_yearmonth,
    d_weeknuminyear
FROM lineorder_flat WHERE lo_orderkey = :own + 5;
UPDATE lineorder_flat SET lo_extendedprice = 800, lo_revenue = 700 WHERE lo_orderkey = :own + 5 AND lo_linenumber = 9;
DELETE FROM lineorder_flat WHERE lo_orderkey = :own + 5 AND lo_linenumber = 9;
