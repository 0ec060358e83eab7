-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT * FROM t1 WHERE b < a;
-- step
INSERT INTO t1 VALUES (3, 2, 1);
