-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (2, 0);
-- view v1
SELECT a FROM t1 ORDER BY b LIMIT 2;
-- step
-- step
INSERT INTO t1 VALUES (2, 0);
