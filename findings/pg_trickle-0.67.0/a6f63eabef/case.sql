-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (6, 6);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t2.c, t1.b FROM t1 CROSS JOIN t2;
-- step
DELETE FROM t2;
INSERT INTO t1 VALUES (1, 6);
