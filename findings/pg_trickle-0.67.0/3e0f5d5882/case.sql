-- engine: pg_trickle
-- origin: tpch/q08
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT a FROM (SELECT a, count(*) / count(*) AS c1 FROM (SELECT a FROM t1) AS r1 GROUP BY a) AS r2 GROUP BY a;
-- step
DELETE FROM t1;
