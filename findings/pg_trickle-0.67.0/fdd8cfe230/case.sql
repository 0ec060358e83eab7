-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
-- view v1
SELECT r1.b FROM t2 AS r1 WHERE (EXISTS(SELECT 1 FROM t2 AS r2) OR (r1.d = 1)) AND r1.c = (SELECT 1 AS c1 FROM t1);
