-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (4, 0), (5, 7);
-- view v1
WITH w1 AS (SELECT count(*) AS c1, t1.b FROM t1 GROUP BY t1.b) SELECT w1.c1 FROM w1;
