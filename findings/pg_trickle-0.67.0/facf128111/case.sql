-- engine: pg_trickle
-- origin: tpch/q07
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4, 2);
-- view v1
SELECT r1.b FROM (SELECT t2.b, t2.c FROM t2, t1) AS r1;
-- step
DELETE FROM t2;
