-- engine: pg_trickle
-- origin: tpch/q21
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int PRIMARY KEY);
INSERT INTO t1 VALUES (4);
INSERT INTO t3 VALUES (2), (3);
-- view v1
SELECT t1.a, t2.b FROM t1, t3 AS r1, t2 WHERE EXISTS(SELECT 1 FROM t3 AS r2);
-- step
DELETE FROM t3 WHERE c = 2;
INSERT INTO t2 VALUES (1);
