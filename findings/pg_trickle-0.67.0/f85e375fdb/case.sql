-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
WITH w1 AS (SELECT t2.a FROM t2 UNION SELECT t1.a FROM t1) SELECT w1.a FROM w1;
-- step
INSERT INTO t1 VALUES (1);
