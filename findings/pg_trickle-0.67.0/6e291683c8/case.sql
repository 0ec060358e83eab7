-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, d int, e int);
INSERT INTO t1 VALUES (1, 0);
-- view v1
SELECT t1.a, t2.d FROM t1 LEFT JOIN t2 ON t2.c = t1.b;
-- view v2
SELECT 1 AS c1 FROM t2;
-- step
INSERT INTO t2 VALUES (0, -1, 2);
