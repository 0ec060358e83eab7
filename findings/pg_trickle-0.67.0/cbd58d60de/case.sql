-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT * FROM t1 WHERE a = c;
-- step
INSERT INTO t1 VALUES (2, 1, 2);
