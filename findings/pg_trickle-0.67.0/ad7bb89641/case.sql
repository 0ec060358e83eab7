-- engine: pg_trickle
-- origin: tpch/q21
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (7, 2, 3), (8, 3, 1);
-- view v1
SELECT r1.b, t1.a FROM t2 AS r1, t1 WHERE EXISTS(SELECT 1 FROM t2 AS r2 WHERE d > c);
-- step
DELETE FROM t1;
