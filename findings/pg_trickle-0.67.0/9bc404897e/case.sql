-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT a FROM t1 ORDER BY b LIMIT 2;
-- step
INSERT INTO t1 VALUES (2, 0);
