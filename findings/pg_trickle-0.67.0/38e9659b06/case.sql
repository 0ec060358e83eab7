-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (5, 0), (2, 2);
-- view v1
SELECT b FROM t1 GROUP BY b;
-- view v2
SELECT 1 AS c1 FROM v1;
