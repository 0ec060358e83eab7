-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t2.b, t2.b AS c1 FROM t2 WHERE NOT EXISTS(SELECT 1 FROM t1);
-- step
INSERT INTO t2 VALUES (1);
DELETE FROM t1;
