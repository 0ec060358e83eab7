-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b TIMESTAMPTZ[]);
-- view v1
SELECT a FROM t1 WHERE greatest(b, CAST('{"2000-02-29 12:00:00+00"}' AS TIMESTAMPTZ[])) >= b;
-- step
INSERT INTO t1 VALUES (1, '{[2001-01-01,2010-01-01)}');
