-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (5, 0);
-- view v1
SELECT t2.b, r1.a, t2.c FROM t2 JOIN LATERAL (SELECT t1.a FROM t1) AS r1 ON TRUE;
-- step
DELETE FROM t2;
