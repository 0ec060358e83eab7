-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
-- view v1
SELECT t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM (SELECT t1.a, c FROM t1) AS r1);
-- step
INSERT INTO t1 VALUES (1);
