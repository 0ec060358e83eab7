-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t1.a, t1.a AS c1 FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2);
-- step
DELETE FROM t2;
INSERT INTO t1 VALUES (2);
