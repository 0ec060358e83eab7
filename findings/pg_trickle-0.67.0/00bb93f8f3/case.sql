-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int, c boolean);
INSERT INTO t2 VALUES (2, 3, TRUE);
-- view v1
SELECT t2.b FROM t2 WHERE t2.c > (SELECT bool_or((t1.a > 2)) AS c1 FROM t1);
-- step
INSERT INTO t1 VALUES (-1);
