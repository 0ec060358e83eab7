-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int, c int);
INSERT INTO t2 VALUES (3, 2, 1);
-- view v1
SELECT t2.b, c FROM t2 WHERE EXISTS(SELECT 1 FROM t1 WHERE a = t2.a);
-- step
INSERT INTO t1 VALUES (0);
