-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (1, 1), (4, 3);
-- view v1
SELECT r1.b FROM t1 AS r1 CROSS JOIN t1 AS r2 GROUP BY r1.b, r2.b;
