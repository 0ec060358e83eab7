-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (5, 4, 2);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.b >= (SELECT count(*) AS c1 FROM t1 AS r2 WHERE r2.c = r1.c);
-- step
INSERT INTO t1 VALUES (2, 1, 1);
