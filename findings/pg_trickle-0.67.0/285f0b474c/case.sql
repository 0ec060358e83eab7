-- engine: pg_trickle
-- origin: tpch/q17
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
-- view v1
SELECT count(*) FILTER(WHERE a) / 1 AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (FALSE);
