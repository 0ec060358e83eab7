-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
SET pg_trickle.ivm_use_enr = 'on';
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
DELETE FROM t1;
