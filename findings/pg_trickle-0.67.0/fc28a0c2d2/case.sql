-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a float8);
INSERT INTO t1 VALUES (2.25);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
SET LOCAL extra_float_digits = -14;
DELETE FROM t1;
