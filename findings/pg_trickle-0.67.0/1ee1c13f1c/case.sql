-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (2, 1);
-- view v1
SELECT r1.a, r1.b FROM t1 AS r1 UNION SELECT r2.a, r2.b FROM t1 AS r2 CROSS JOIN t2;
-- step
INSERT INTO t2 VALUES (3);
