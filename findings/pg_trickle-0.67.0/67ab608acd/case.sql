-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- step
BEGIN;
-- create: v1
SELECT a FROM t1;
TRUNCATE t1;
