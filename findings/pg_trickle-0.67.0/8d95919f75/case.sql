-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (2, 2);
INSERT INTO t2 VALUES (-1);
INSERT INTO t3 VALUES (9);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b = ALL (SELECT t2.b FROM t2) AND t1.b > (SELECT 1 AS c1 FROM t3);
