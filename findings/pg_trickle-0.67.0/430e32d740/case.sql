-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
-- view v1
SELECT DISTINCT r2.c1 FROM (SELECT min(r1.c) AS c1 FROM t1 AS r1 GROUP BY r1.b) AS r2;
-- step
INSERT INTO t1 VALUES (3, 1, 1);
