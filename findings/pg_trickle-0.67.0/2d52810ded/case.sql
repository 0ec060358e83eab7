-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT t1.a, t2.b FROM t1 FULL JOIN t2 ON TRUE;
-- step
INSERT INTO t2 VALUES (1);
INSERT INTO t1 VALUES (3);
