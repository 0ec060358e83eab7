-- Derived from TPC-H; see NOTICE.md.
CREATE TABLE region (
    r_regionkey int PRIMARY KEY, r_name text, r_comment text
);
CREATE TABLE nation (
    n_nationkey int PRIMARY KEY, n_name text, n_regionkey int REFERENCES region, n_comment text
);
CREATE TABLE part (
    p_partkey int PRIMARY KEY, p_name text, p_mfgr text, p_brand text, p_type text, p_size int,
    p_container text, p_retailprice numeric(15, 2), p_comment text
);
CREATE TABLE supplier (
    s_suppkey int PRIMARY KEY, s_name text, s_address text, s_nationkey int REFERENCES nation, s_phone text,
    s_acctbal numeric(15, 2), s_comment text
);
CREATE TABLE partsupp (
    ps_partkey int REFERENCES part, ps_suppkey int REFERENCES supplier, ps_availqty int,
    ps_supplycost numeric(15, 2), ps_comment text,
    PRIMARY KEY (ps_partkey, ps_suppkey)
);
CREATE TABLE customer (
    c_custkey int PRIMARY KEY, c_name text, c_address text, c_nationkey int REFERENCES nation, c_phone text,
    c_acctbal numeric(15, 2), c_mktsegment text, c_comment text
);
CREATE TABLE orders (
    o_orderkey int PRIMARY KEY, o_custkey int REFERENCES customer, o_orderstatus text,
    o_totalprice numeric(15, 2), o_orderdate date, o_orderpriority text, o_clerk text, o_shippriority int,
    o_comment text
);
CREATE TABLE lineitem (
    l_orderkey int REFERENCES orders, l_partkey int REFERENCES part, l_suppkey int REFERENCES supplier,
    l_linenumber int, l_quantity numeric(15, 2), l_extendedprice numeric(15, 2), l_discount numeric(15, 2),
    l_tax numeric(15, 2), l_returnflag text, l_linestatus text, l_shipdate date, l_commitdate date,
    l_receiptdate date, l_shipinstruct text, l_shipmode text, l_comment text,
    PRIMARY KEY (l_orderkey, l_linenumber)
);
