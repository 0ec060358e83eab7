-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT count(a) AS c1, stddev(count(a)) OVER () AS c2 FROM t1;
-- step
INSERT INTO t1 VALUES (-1);
