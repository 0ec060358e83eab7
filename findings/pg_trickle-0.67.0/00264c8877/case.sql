-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT r1.b, t1.a FROM t1, LATERAL (SELECT t2.b FROM t2) AS r1;
-- step
INSERT INTO t2 VALUES (8);
INSERT INTO t1 VALUES (2);
