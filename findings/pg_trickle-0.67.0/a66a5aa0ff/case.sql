-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int PRIMARY KEY);
CREATE TABLE t3 (b int, c int);
-- view v1
SELECT t3.b FROM t1 FULL JOIN t3 ON t1.a = t3.c WHERE EXISTS(SELECT 1 FROM t2);
-- step
INSERT INTO t2 VALUES (9);
