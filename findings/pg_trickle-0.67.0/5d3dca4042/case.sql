-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT 1 AS c1 FROM t1;
-- view v2
SELECT r1.a AS c2, r2.a FROM t1 AS r1 CROSS JOIN t1 AS r2;
-- step
INSERT INTO t1 VALUES (1, 1);
