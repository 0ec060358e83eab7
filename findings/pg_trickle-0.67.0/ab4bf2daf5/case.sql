-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (a int PRIMARY KEY, b int);
-- view v1
SELECT DISTINCT r1.a FROM (SELECT t2.a, t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t1)) AS r1;
-- step
INSERT INTO t2 VALUES (1, -1);
INSERT INTO t1 VALUES (7);
