-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (4, 0), (5, -1);
-- view v1
WITH w1 AS (SELECT DISTINCT t1.b FROM t1) SELECT 1 AS c1 FROM w1;
