-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 5);
-- view v1
SELECT r1.a, r1.b FROM t1 AS r1 JOIN (SELECT r2.c FROM t1 AS r2 GROUP BY r2.c) AS r3 ON r1.a = r3.c;
-- step
INSERT INTO t1 VALUES (2, 2, 1);
