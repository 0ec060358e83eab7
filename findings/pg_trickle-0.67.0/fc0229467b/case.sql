-- engine: pg_trickle
-- origin: tpch/q11
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
-- view v1
SELECT count(*) AS c1 FROM t1 HAVING count(*) FILTER(WHERE a) > 0;
-- step
INSERT INTO t1 VALUES (FALSE);
