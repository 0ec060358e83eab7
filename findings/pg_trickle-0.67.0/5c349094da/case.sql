-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT a FROM (SELECT DISTINCT a FROM t1) AS r1;
-- step
DELETE FROM t1;
