-- engine: pg_trickle
-- origin: grown
-- upkeep: scheduler
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (b int);
INSERT INTO t1 VALUES (6);
-- view v1
SELECT b FROM t3;
-- view v2
SELECT t1.a, v1.b FROM t1 CROSS JOIN v1 CROSS JOIN (SELECT t2.a FROM t2) AS r1;
-- step
INSERT INTO t2 VALUES (2);
INSERT INTO t3 VALUES (5);
