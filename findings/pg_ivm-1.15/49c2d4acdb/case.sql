-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3), (0);
-- view v1
SELECT r2.a, min(r2.a) AS c1 FROM t1 AS r1, t1 AS r2 GROUP BY r2.a;
-- step
DELETE FROM t1 WHERE a = 0;
