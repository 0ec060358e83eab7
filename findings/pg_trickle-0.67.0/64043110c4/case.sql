-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (6);
-- view v1
SELECT t1.a, t2.b FROM t3 JOIN t1 ON TRUE RIGHT JOIN t2 ON TRUE;
-- step
INSERT INTO t3 VALUES (6);
