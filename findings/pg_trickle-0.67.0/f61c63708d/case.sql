-- engine: pg_trickle
-- origin: tpch/q15
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE lineitem (lineitem_key int PRIMARY KEY, l_orderkey int, l_suppkey int);
-- view v1
SELECT lineitem_key, l_orderkey FROM lineitem;
-- step
INSERT INTO lineitem VALUES (5, 1, 2);
ALTER TABLE lineitem DROP CONSTRAINT lineitem_pkey;
UPDATE lineitem SET l_suppkey = 3;
