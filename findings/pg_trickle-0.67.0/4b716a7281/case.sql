-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1 GROUP BY t1.a) SELECT w1.a FROM w1;
-- step
INSERT INTO t1 VALUES (3);
