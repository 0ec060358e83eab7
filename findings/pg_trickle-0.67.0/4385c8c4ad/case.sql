-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT r1.a, r1.b FROM t1 AS r1 WHERE NOT (NOT EXISTS(SELECT 1 FROM t2 WHERE NOT (t2.d > ANY (SELECT r2.c FROM t1 AS r2))));
-- step
INSERT INTO t1 VALUES (2, 5, 2);
