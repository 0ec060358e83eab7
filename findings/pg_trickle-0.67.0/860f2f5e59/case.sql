-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY, d int);
INSERT INTO t1 VALUES (5, 7);
-- view v1
SELECT DISTINCT t1.b, t2.d FROM t1 LEFT JOIN t2 ON TRUE;
-- step
INSERT INTO t1 VALUES (8, 7);
