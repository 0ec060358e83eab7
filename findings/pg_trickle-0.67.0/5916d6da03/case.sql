-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int PRIMARY KEY);
INSERT INTO t1 VALUES (3, 3, 0), (4, 3, 0);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT DISTINCT t1.b, t1.c FROM t1 JOIN t2 ON TRUE;
-- step
DELETE FROM t1 WHERE a = 3;
