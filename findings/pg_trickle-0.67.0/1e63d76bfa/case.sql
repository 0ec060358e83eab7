-- engine: pg_trickle
-- origin: tpch/q21
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t3 VALUES (2);
-- view v1
SELECT t1.a FROM t1, t3 AS r1, t2 JOIN t3 AS r2 ON TRUE WHERE NOT EXISTS(SELECT 1 FROM t3 AS r3);
-- step
DELETE FROM t3;
