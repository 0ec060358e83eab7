-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY, d int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4), (1);
INSERT INTO t3 VALUES (6, 4);
-- view v1
SELECT DISTINCT t1.a, t3.d FROM t2 CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.d);
-- step
DELETE FROM t1;
DELETE FROM t2 WHERE b = 4;
