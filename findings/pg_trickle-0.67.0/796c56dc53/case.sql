-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT r1.a FROM t1 AS r1 INTERSECT SELECT r2.a FROM t1 AS r2 WHERE r2.c < r2.b;
-- step
INSERT INTO t1 VALUES (3, -1, 2);
-- step
UPDATE t1 SET b = 3;
