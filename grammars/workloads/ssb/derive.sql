-- DuckDB runs this. The generator's tables are in the schema "generated".
INSERT INTO customer
SELECT c_custkey, c_name, rpad(n_name, 9, ' ') || c_custkey % 10, n_name, r_name, c_mktsegment
FROM generated.customer JOIN generated.nation ON c_nationkey = n_nationkey
    JOIN generated.region ON n_regionkey = r_regionkey
ORDER BY 1;
INSERT INTO supplier
SELECT s_suppkey, s_name, rpad(n_name, 9, ' ') || s_suppkey % 10, n_name, r_name
FROM generated.supplier JOIN generated.nation ON s_nationkey = n_nationkey
    JOIN generated.region ON n_regionkey = r_regionkey
ORDER BY 1;
INSERT INTO part
SELECT p_partkey, p_name, 'MFGR#' || right(p_mfgr, 1), 'MFGR#' || right(p_brand, 2),
    'MFGR#' || right(p_brand, 2) || (p_partkey % 40 + 1), p_size
FROM generated.part;
INSERT INTO dates
SELECT strftime(day, '%Y%m%d'), day, year(day), strftime(day, '%Y%m'), strftime(day, '%b%Y'),
    (dayofyear(day) - 1) / 7 + 1
FROM generate_series(DATE '1992-01-01', DATE '1998-12-31', INTERVAL 1 DAY) AS days(day);
INSERT INTO lineorder
SELECT l_orderkey, l_linenumber, o_custkey, l_partkey, l_suppkey, strftime(o_orderdate, '%Y%m%d'), o_orderpriority,
    l_quantity, l_extendedprice * 100, l_discount * 100, l_extendedprice * (1 - l_discount) * 100,
    ps_supplycost * 100, l_tax * 100, l_shipmode
FROM generated.lineitem JOIN generated.orders ON l_orderkey = o_orderkey
    JOIN (SELECT ps_partkey, ps_suppkey, min(ps_supplycost) AS ps_supplycost FROM generated.partsupp GROUP BY ALL)
    ON l_partkey = ps_partkey AND l_suppkey = ps_suppkey
ORDER BY 1, 2;
INSERT INTO lineorder_flat
SELECT lineorder.*, c_city, c_nation, c_region, s_city, s_nation, s_region, p_mfgr, p_category, p_brand,
    d_year, d_yearmonthnum, d_yearmonth, d_weeknuminyear
FROM lineorder JOIN customer ON lo_custkey = c_custkey JOIN supplier ON lo_suppkey = s_suppkey
    JOIN part ON lo_partkey = p_partkey JOIN dates ON lo_orderdate = d_datekey
ORDER BY 1, 2;
