-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a text);
CREATE TABLE t2 (b int, a text);
-- view v1
SELECT a FROM t1;
-- step
-- alter: v1
SELECT b, a FROM t2;
