-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (2, 1, -1);
-- view v1
SELECT r1.b FROM t1 AS r1 JOIN t1 AS r2 ON r1.c = r2.a LEFT JOIN t1 AS r3 ON r2.b = r3.b GROUP BY r1.b;
-- step
INSERT INTO t1 VALUES (-1, 2, 1);
