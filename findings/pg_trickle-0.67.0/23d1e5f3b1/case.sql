-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a boolean);
-- view v1
SELECT 1 AS c1 FROM (SELECT count(*) AS c2 FROM t1 GROUP BY a) AS r1 WHERE c2 <= 1;
