-- engine: pg_trickle
-- origin: grown
-- mode: FULL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT r1.a FROM t1 AS r1 UNION SELECT r2.a FROM t1 AS r2;
-- step
INSERT INTO t1 VALUES (0);
