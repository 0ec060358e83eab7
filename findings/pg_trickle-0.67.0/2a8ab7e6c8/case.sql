-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
WITH w1 AS (SELECT count(t1.a) AS c1 FROM t1 GROUP BY t1.b) SELECT w1.c1 FROM w1;
-- step
INSERT INTO t1 VALUES (NULL, 1);
