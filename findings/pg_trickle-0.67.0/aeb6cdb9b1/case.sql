-- engine: pg_trickle
-- origin: tpch/q11
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (5, 1, -1), (3, 5, 2);
-- view v1
SELECT r1.b, count(*) AS c1 FROM t2 AS r1 GROUP BY r1.b HAVING count(*) > (SELECT sum(r2.d) AS c2 FROM t2 AS r2, t1 WHERE r2.c = t1.a);
-- step
INSERT INTO t1 VALUES (5);
