-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
INSERT INTO t1 VALUES (1);
-- connection: 2
-- create: v2
SELECT a FROM t1;
-- connection: 1
COMMIT;
