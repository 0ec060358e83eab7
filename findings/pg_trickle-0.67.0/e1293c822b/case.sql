-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t1 VALUES (5, 1);
INSERT INTO t2 VALUES (5), (6);
-- view v1
SELECT a, b FROM t1;
-- view v2
SELECT v1.a FROM t1 CROSS JOIN t2 JOIN v1 USING (b);
