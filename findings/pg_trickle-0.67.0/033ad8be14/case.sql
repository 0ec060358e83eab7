-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, a int);
INSERT INTO t1 VALUES (0, 3);
-- view v1
SELECT t2.c FROM (SELECT t1.b FROM t1) AS r1 JOIN t2 ON a = b;
-- step
DELETE FROM t1;
