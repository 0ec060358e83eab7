-- engine: pg_trickle
-- origin: grown
-- options: rebuild_cdc_triggers
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
-- repair: v1
