-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int PRIMARY KEY);
-- view v1
SELECT DISTINCT t1.a, t1.b FROM t1 WHERE EXISTS(SELECT 1 FROM t2);
-- step
INSERT INTO t1 VALUES (3, 1);
INSERT INTO t2 VALUES (2);
