-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (1, 3, NULL);
-- view v1
SELECT r1.b FROM t1 AS r1 LEFT JOIN t1 AS r2 ON r1.a = r2.a WHERE r2.c IS NULL GROUP BY r1.b;
-- step
INSERT INTO t1 VALUES (3, 3, 1);
