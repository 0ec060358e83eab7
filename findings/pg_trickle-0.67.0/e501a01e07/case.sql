-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
INSERT INTO t1 VALUES (5, 8, 1);
-- view v1
SELECT t1.a, t1.b FROM t1 WHERE t1.c <> (SELECT sum(t2.d) AS c1 FROM t2);
-- step
INSERT INTO t2 VALUES (2);
