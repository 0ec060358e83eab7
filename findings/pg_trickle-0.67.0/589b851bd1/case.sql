-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
-- suspend: v1
INSERT INTO t1 VALUES (1);
-- resume: v1
