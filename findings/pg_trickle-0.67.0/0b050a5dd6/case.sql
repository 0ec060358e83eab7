-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- step
-- connection: 2
BEGIN ISOLATION LEVEL REPEATABLE READ;
-- connection: 1
BEGIN;
DELETE FROM t1;
-- connection: 2
-- create: v1
SELECT a FROM t1;
-- connection: 1
COMMIT;
-- connection: 2
COMMIT;
