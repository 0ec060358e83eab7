-- engine: pg_trickle
-- origin: tpch/q22
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 2);
-- view v1
SELECT r3.a FROM (SELECT r1.a FROM t1 AS r1 WHERE r1.b > (SELECT count(*) AS c1 FROM t1 AS r2)) AS r3;
-- step
INSERT INTO t1 VALUES (6, 1);
