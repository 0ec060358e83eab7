-- engine: pg_trickle
-- origin: tpch/q17
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (1, 0, 0), (1, 1, 2);
-- view v1
SELECT sum(r1.d) AS c1 FROM t2 AS r1, t1 WHERE r1.c < (SELECT avg(r2.c) AS c2 FROM t2 AS r2 WHERE r2.b = t1.a);
-- step
DELETE FROM t2;
