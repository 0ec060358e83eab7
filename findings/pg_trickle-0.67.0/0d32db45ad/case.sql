-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (7, 2), (5, 3);
-- view v1
SELECT t1.b - t1.b AS b FROM t1 GROUP BY t1.b;
