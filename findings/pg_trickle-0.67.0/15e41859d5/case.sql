-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int, b int);
-- step
-- connection: 2
BEGIN ISOLATION LEVEL REPEATABLE READ;
-- connection: 1
BEGIN;
-- create: v1
SELECT a FROM t1;
-- connection: 2
UPDATE t1 SET b = 1;
-- connection: 1
COMMIT;
