-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM (SELECT r2.a FROM t1 AS r2 WHERE r2.a <> 1) AS r3);
-- step
DELETE FROM t1;
