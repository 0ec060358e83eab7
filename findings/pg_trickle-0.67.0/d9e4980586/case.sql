-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (3, 3), (1, 2), (2, 1), (5, 2), (7, 0), (6, 1), (4, 0), (8, 2);
-- view v1
WITH w1 AS (SELECT count(*) AS c2 FROM t1 GROUP BY t1.b) SELECT 1 AS c1 FROM w1 ORDER BY w1.c2 LIMIT 3;
-- step
