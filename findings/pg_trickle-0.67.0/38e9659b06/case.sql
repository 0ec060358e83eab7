-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1), (2);
-- view v1
SELECT a FROM t1;
-- view v2
SELECT 1 AS c1 FROM v1;
