-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (4, 3);
INSERT INTO t2 VALUES (5);
-- view v1
SELECT t1.a, r1.c, t1.b FROM t1 JOIN LATERAL (SELECT t2.c FROM t2) AS r1 ON TRUE;
-- step
DELETE FROM t2;
