-- engine: pg_trickle
-- origin: tpch/q13
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (6);
INSERT INTO t2 VALUES (4, 1);
-- view v1
SELECT r1.c1 FROM (SELECT count(t2.b) AS c1 FROM t1 LEFT OUTER JOIN t2 ON t1.a = t2.c GROUP BY t1.a) AS r1 GROUP BY r1.c1;
-- step
INSERT INTO t1 VALUES (1);
