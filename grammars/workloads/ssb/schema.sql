-- After the Star Schema Benchmark; see NOTICE.md. Money is in cents, and rates in percent.
CREATE TABLE customer (
    c_custkey int PRIMARY KEY, c_name text, c_city text, c_nation text, c_region text, c_mktsegment text
);
CREATE TABLE supplier (s_suppkey int PRIMARY KEY, s_name text, s_city text, s_nation text, s_region text);
CREATE TABLE part (p_partkey int PRIMARY KEY, p_name text, p_mfgr text, p_category text, p_brand text, p_size int);
CREATE TABLE dates (
    d_datekey int PRIMARY KEY, d_date date, d_year int, d_yearmonthnum int, d_yearmonth text, d_weeknuminyear int
);
CREATE TABLE lineorder (
    lo_orderkey int, lo_linenumber int, lo_custkey int REFERENCES customer, lo_partkey int REFERENCES part,
    lo_suppkey int REFERENCES supplier, lo_orderdate int REFERENCES dates, lo_orderpriority text, lo_quantity int,
    lo_extendedprice bigint, lo_discount int, lo_revenue bigint, lo_supplycost bigint, lo_tax int, lo_shipmode text,
    PRIMARY KEY (lo_orderkey, lo_linenumber)
);
CREATE TABLE lineorder_flat (
    lo_orderkey int, lo_linenumber int, lo_custkey int, lo_partkey int,
    lo_suppkey int, lo_orderdate int, lo_orderpriority text, lo_quantity int,
    lo_extendedprice bigint, lo_discount int, lo_revenue bigint, lo_supplycost bigint, lo_tax int, lo_shipmode text,
    c_city text, c_nation text, c_region text, s_city text, s_nation text, s_region text,
    p_mfgr text, p_category text, p_brand text, d_year int, d_yearmonthnum int, d_yearmonth text, d_weeknuminyear int,
    PRIMARY KEY (lo_orderkey, lo_linenumber)
);
