-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a TIMESTAMPTZ[]);
INSERT INTO t1 VALUES ('{[2001-01-01,2011-01-01)}');
-- view v1
SELECT a FROM t1;
-- step
DELETE FROM t1;
