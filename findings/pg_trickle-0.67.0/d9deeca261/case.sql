-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (5, 1);
-- view v1
WITH w1 AS (SELECT t1.b FROM t1) SELECT w1.b FROM w1;
-- step
INSERT INTO t1 VALUES (1, 1);
