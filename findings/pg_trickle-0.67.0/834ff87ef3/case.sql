-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int) PARTITION BY range(a);
CREATE TABLE t2 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (4);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT a FROM t1;
-- step
TRUNCATE t2;
