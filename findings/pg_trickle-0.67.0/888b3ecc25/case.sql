-- engine: pg_trickle
-- origin: tpch/q20
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int PRIMARY KEY, d int);
INSERT INTO t2 VALUES (3);
-- view v1
SELECT t2.b FROM t2 WHERE b IN (SELECT d FROM t3 CROSS JOIN t1);
-- step
DELETE FROM t2;
