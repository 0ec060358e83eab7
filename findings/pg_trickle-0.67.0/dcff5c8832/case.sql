-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, d int);
INSERT INTO t2 VALUES (1, 2);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b > (SELECT min(t2.c) AS c1 FROM t2);
-- step
DELETE FROM t2;
