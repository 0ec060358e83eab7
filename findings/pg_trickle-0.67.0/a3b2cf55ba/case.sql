-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a, count(a) FILTER(WHERE a = 1) OVER () AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (3);
