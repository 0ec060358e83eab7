-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1), (1);
-- view v1
SELECT r1.a FROM t1 AS r1 INTERSECT ALL SELECT r2.a FROM t1 AS r2;
