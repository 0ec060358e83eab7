-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a INTERVAL);
-- view v1
SELECT avg(a) AS c1 FROM t1;
