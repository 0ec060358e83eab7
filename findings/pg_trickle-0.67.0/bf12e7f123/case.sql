-- engine: pg_trickle
-- origin: tpch/q17
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT count(*) AS c1 FROM t1 UNION ALL SELECT t2.b AS c1 FROM t2;
-- step
INSERT INTO t1 VALUES (5);
