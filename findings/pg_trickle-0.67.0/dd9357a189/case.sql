-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT r1.a, r1.b FROM t1 AS r1 UNION ALL SELECT r2.b, r2.a FROM t1 AS r2;
-- step
INSERT INTO t1 VALUES (1, NULL);
