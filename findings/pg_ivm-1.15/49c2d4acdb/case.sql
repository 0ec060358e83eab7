-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 1), (4, 1);
-- view v1
SELECT min(r1.b) AS c1, r2.a FROM t1 AS r1 CROSS JOIN t1 AS r2 GROUP BY r2.a;
-- step
DELETE FROM t1 WHERE a = 3;
