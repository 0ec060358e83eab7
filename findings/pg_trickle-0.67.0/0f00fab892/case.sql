-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int PRIMARY KEY);
-- view v1
SELECT r1.b, r1.c FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t2) UNION SELECT r2.b, r2.c FROM t1 AS r2;
-- step
INSERT INTO t2 VALUES (6);
INSERT INTO t1 VALUES (6, 3, 1);
