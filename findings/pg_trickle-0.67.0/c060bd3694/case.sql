-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT r1.a, b FROM t1 AS r1 WHERE c IN (SELECT a FROM t1 AS r2 WHERE a = r1.a);
-- step
INSERT INTO t1 VALUES (0, 1, 0);
