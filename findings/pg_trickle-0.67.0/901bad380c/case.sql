-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT b FROM t2 WHERE b = (SELECT 1 AS c1 FROM t1 WHERE a = b);
-- step
INSERT INTO t2 VALUES (0);
