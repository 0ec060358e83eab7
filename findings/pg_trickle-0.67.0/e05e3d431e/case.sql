-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (6, 2, 1), (2, -1, 1);
-- view v1
SELECT count(*) AS c1 FROM t1 AS r1 FULL JOIN t1 AS r2 ON r1.b = r2.a AND (r2.c = 1);
-- step
UPDATE t1 SET c = 2;
