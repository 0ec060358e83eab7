-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- view v1
WITH w1 AS (SELECT r3.a FROM t1 AS r3) SELECT r1.a, r2.a AS c1 FROM t1 AS r1 CROSS JOIN t1 AS r2, w1;
-- step
DELETE FROM t1;
