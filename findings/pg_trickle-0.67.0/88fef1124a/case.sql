-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (2, 6);
-- view v1
SELECT b, t2.c FROM t2 CROSS JOIN (SELECT a FROM t1 GROUP BY a) AS r1;
-- step
INSERT INTO t1 VALUES (3);
