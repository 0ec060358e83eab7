-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT t1.a, t1.b FROM t1 JOIN generate_series(1, 2) AS r1(c1) ON t1.c = r1.c1;
-- step
INSERT INTO t1 VALUES (2, 0, -1);
