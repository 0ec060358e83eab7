-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a numeric, b bigint);
INSERT INTO t1 VALUES ('Infinity', 0);
-- view v1
SELECT b FROM t1;
-- step
-- alter: v1
SELECT a, b FROM t1;
