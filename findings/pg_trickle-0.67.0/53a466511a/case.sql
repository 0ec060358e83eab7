-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int, c int, PRIMARY KEY (b, c));
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (4, 1), (5, 1);
-- view v1
SELECT b, t2.c, t1.a FROM t2 CROSS JOIN t1;
