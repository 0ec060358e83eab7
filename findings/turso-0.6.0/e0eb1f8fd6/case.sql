-- engine: turso
-- origin: tpch/q01
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c date);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (6, '1995-01-31');
-- view v1
SELECT t2.b FROM t2 WHERE t2.c <= DATE '1998-12-01' - INTERVAL '90 DAY' AND EXISTS(SELECT 1 FROM t1);
