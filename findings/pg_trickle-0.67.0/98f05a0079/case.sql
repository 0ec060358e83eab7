-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT count(*) AS c1 FROM t1;
-- step
TRUNCATE t1;
