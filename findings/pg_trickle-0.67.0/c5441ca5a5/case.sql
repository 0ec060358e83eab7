-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY, d int, e int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4);
INSERT INTO t3 VALUES (3, 1, 0), (5, 1, 0), (6, 0, 3);
-- view v1
SELECT t2.b, t1.a, r1.c, r2.c AS c1 FROM t2 CROSS JOIN t1 CROSS JOIN (t3 AS r1 LEFT JOIN t3 AS r2 ON r1.d = r2.e);
-- step
DELETE FROM t3 WHERE d = 1;
