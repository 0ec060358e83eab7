-- engine: pg_trickle
-- origin: tpch/q08
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY, c int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (8, 6);
-- view v1
SELECT r1.a, r1.b FROM (SELECT a, b, t2.c FROM t1, t2) AS r1;
-- step
DELETE FROM t1;
