-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 3);
-- view v1
WITH RECURSIVE w1 AS (SELECT r2.b, r2.a FROM t1 AS r2 UNION SELECT r3.b, r4.a FROM w1 AS r3 CROSS JOIN t1 AS r4 CROSS JOIN t1 AS r5) SELECT r1.b, r1.a FROM w1 AS r1;
-- step
DELETE FROM t1;
