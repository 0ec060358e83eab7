-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, "W" int);
INSERT INTO t1 VALUES (2, 1, 0);
-- view v1
SELECT r1."W", r1.b, r2.a FROM t1 AS r1 LEFT JOIN t1 AS r2 ON r1.b = r2.a;
-- step
INSERT INTO t1 VALUES (1, 2, 0);
