-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT count(*) AS c1 FROM (SELECT a FROM t1) AS r1 GROUP BY ROLLUP (a);
-- step
DELETE FROM t1;
