-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 () INHERITS (t1);
-- view v1
SELECT a FROM t1;
-- step
INSERT INTO t2 VALUES (3, 0, 1);
