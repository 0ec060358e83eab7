-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
SELECT r1.a, r1.b FROM (SELECT t1.a, t1.b, 1 AS c1 FROM t1) AS r1 WHERE EXISTS(SELECT 1 FROM t2);
-- step
INSERT INTO t1 VALUES (6, 0);
INSERT INTO t2 VALUES (1);
