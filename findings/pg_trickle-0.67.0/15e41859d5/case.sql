-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- step
BEGIN;
-- create: v1
SELECT a FROM t1;
-- connection: 2
BEGIN ISOLATION LEVEL REPEATABLE READ;
DELETE FROM t1;
-- connection: 1
COMMIT;
