-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
-- view v1
SELECT t2.b FROM t2, LATERAL (SELECT t1.a FROM t1) AS r1;
-- step
INSERT INTO t2 VALUES (3, 1);
