-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
-- view v1
SELECT r1.a, r2.a AS c1, CAST(r1.a AS numeric(12, 2)) AS c2 FROM t1 AS r1 CROSS JOIN t1 AS r2;
-- step
INSERT INTO t1 VALUES (3);
