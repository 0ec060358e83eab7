-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (2), (1);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT r1.a, t2.a AS c1 FROM t2 LEFT JOIN t1 AS r1 ON r1.a = t2.a CROSS JOIN t1 AS r2;
-- step
DELETE FROM t1 WHERE a = 2;
