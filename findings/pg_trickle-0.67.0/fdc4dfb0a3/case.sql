-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
-- view v1
WITH w1 AS (SELECT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2) SELECT w1.a FROM w1;
-- step
INSERT INTO t1 VALUES (2);
