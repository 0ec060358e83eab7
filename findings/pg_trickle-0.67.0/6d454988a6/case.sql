-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t1);
-- step
INSERT INTO t1 VALUES (1);
