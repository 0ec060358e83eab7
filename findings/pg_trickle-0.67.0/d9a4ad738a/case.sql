-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT 1 AS c1, 1 AS c2 FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (2);
