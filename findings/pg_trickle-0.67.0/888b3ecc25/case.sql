-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
CREATE TABLE t3 (d int PRIMARY KEY, e int);
-- view v1
SELECT t1.a FROM t1 WHERE b IN (SELECT e FROM t3 CROSS JOIN t2);
-- step
INSERT INTO t1 VALUES (1, 1);
