-- engine: pg_trickle
-- origin: tpch/q07
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT count(*) AS c1 FROM t1 GROUP BY CUBE (a, a, a);
-- step
DELETE FROM t1;
