-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
SELECT t1.a, count(*) OVER () AS c1 FROM t1 WHERE t1.b <> (SELECT 1 AS c2 FROM t2);
-- step
INSERT INTO t2 VALUES (1);
