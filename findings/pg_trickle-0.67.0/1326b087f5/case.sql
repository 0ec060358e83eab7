-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
-- view v1
SELECT DISTINCT t1.a, t1.b FROM t1 LEFT JOIN t2 ON TRUE;
-- step
INSERT INTO t2 VALUES (3);
INSERT INTO t1 VALUES (1, 2);
