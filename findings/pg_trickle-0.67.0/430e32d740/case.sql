-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
-- view v1
WITH w1 AS (SELECT min(t1.b) AS c1 FROM t1) SELECT w1.c1 FROM w1;
-- step
INSERT INTO t1 VALUES (1, 1);
