-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b numeric);
INSERT INTO t1 VALUES (1, -1.50);
-- view v1
SELECT r1.a, r2.a AS c1, r1.b FROM t1 AS r1 CROSS JOIN t1 AS r2;
-- step
UPDATE t1 SET b = -1.500;
