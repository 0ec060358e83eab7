-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE SCHEMA depot;
SET search_path = depot, public;
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
DELETE FROM t1;
