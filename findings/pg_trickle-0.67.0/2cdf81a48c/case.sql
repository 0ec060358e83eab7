-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (-1);
-- view v1
SELECT t1.a FROM t1 WHERE t1.a = ALL (SELECT t2.b FROM t2) GROUP BY t1.a;
-- step
INSERT INTO t1 VALUES (NULL);
