-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int, c int);
INSERT INTO t1 VALUES (-1);
-- view v1
SELECT t2.b, c FROM t2 WHERE EXISTS(SELECT 1 FROM t1 WHERE a = a);
-- step
INSERT INTO t2 VALUES (4, NULL, 3);
