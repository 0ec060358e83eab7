-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT a FROM (SELECT a, count(*) AS c1 FROM t1 GROUP BY a) AS r1 GROUP BY a;
-- step
DELETE FROM t1;
