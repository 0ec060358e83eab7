-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (4, 1);
-- view v1
WITH w1 AS (SELECT t1.b FROM t1 GROUP BY t1.b) SELECT -w1.b AS b FROM w1;
-- step
DELETE FROM t1;
