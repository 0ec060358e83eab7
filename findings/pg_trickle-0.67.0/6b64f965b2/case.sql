-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t2 VALUES (5), (2);
-- view v1
SELECT stddev(t1.b) AS c1 FROM t1 CROSS JOIN t2;
-- step
INSERT INTO t1 VALUES (3, 2);
