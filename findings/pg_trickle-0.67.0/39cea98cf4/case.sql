-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
WITH w1 AS (SELECT r2.a FROM t1 AS r2) SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t2 WHERE EXISTS(SELECT 1 FROM w1));
-- step
INSERT INTO t1 VALUES (5);
