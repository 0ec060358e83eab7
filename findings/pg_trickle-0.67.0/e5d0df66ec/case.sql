-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT a, c1 FROM (SELECT a, count(*) AS c1 FROM t1 GROUP BY a) AS r1;
-- step
INSERT INTO t1 VALUES (1);
