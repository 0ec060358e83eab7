-- engine: pg_trickle
-- origin: grown
-- upkeep: scheduler
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT a FROM t1;
-- view v2
SELECT t2.b FROM t2 CROSS JOIN v1 AS r1 FULL JOIN v1 AS r2 ON r1.a = r2.a;
-- step
DELETE FROM t2;
