-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, b int, d int);
INSERT INTO t1 VALUES (1, -1);
-- view v1
SELECT t1.a FROM t1 JOIN LATERAL (SELECT t2.c FROM t2 WHERE t2.b = t1.b AND t2.d > t1.a) AS r1 ON TRUE;
-- step
DELETE FROM t1;
