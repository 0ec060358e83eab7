-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (4, 3);
-- view v1
SELECT t1.a, b FROM t1 WHERE NOT EXISTS(SELECT 1 FROM (SELECT b, c FROM t2) AS r1 WHERE c = t1.c);
-- step
INSERT INTO t1 VALUES (1, 5, 0);
