-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT r1.a, r1.b FROM t1 AS r1 WHERE NOT (r1.c = ANY (SELECT r2.b FROM t1 AS r2));
-- step
INSERT INTO t1 VALUES (6, 2, NULL);
