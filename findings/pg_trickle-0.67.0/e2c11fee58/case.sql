-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (4, 2), (5, 1);
-- view v1
SELECT 1 AS c1 FROM LATERAL (SELECT c2 FROM (SELECT count(*) AS c2 FROM t1 GROUP BY b) AS r1) AS r2;
