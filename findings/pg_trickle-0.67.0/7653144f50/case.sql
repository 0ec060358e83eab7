-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT a FROM t1;
-- step
ALTER TABLE t1 ALTER b DROP NOT NULL;
