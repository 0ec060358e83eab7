-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT 0 AS c1 FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2;
-- step
INSERT INTO t1 VALUES (0);
