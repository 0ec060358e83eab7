-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (7, 3);
-- view v1
SELECT b FROM t1;
-- step
-- alter: v1
SELECT a, b FROM t1;
