-- engine: pg_trickle
-- origin: grown
-- mode: FULL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
-- switch: v1 IMMEDIATE
DELETE FROM t1;
