-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (5, 1);
-- view v1
SELECT DISTINCT b FROM t1;
-- step
INSERT INTO t1 VALUES (1, 1);
