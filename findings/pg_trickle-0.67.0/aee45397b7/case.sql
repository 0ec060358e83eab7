-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
INSERT INTO t1 VALUES (3, 0, 2), (1, 1, 2), (4, 2, 2);
INSERT INTO t2 VALUES (9);
-- view v1
SELECT t1.a, t1.b FROM t1 WHERE NOT (NOT EXISTS(SELECT 1 FROM t2) AND (t1.c = 1)) LIMIT 3;
-- step
INSERT INTO t1 VALUES (2, 1, 1);
