-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (9, 7), (2, 7);
-- view v1
SELECT r2.b, t1.a FROM t2 AS r1 JOIN (t2 AS r2 LEFT JOIN t1 ON r2.b = t1.a) USING (c);
-- step
DELETE FROM t1;
