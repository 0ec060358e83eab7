-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int) PARTITION BY range(a);
CREATE TABLE t2 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (4);
-- view v1
SELECT a FROM t1;
-- step
ALTER TABLE t1 DETACH PARTITION t2;
