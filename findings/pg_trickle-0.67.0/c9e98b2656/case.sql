-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (4, 5);
-- view v1
SELECT t1.a, r1.b FROM t1 LEFT JOIN (t2 AS r1 JOIN t2 AS r2 ON r1.c = r2.b) ON TRUE;
-- step
INSERT INTO t2 VALUES (5, 3);
