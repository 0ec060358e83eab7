-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (-1, 1);
-- view v1
WITH w1 AS (SELECT t1.a, t1.b FROM t1) SELECT r1.a FROM (SELECT w1.a, w1.b FROM w1) AS r1;
-- step
DELETE FROM t1;
