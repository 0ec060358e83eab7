-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (6);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
-- step
-- fails
DELETE FROM v1;
