-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT r3.a FROM (SELECT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2) AS r3;
-- step
DELETE FROM t1;
