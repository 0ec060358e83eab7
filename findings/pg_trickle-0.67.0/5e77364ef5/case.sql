-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t2 VALUES (7);
-- view v1
SELECT r1.a, t2.b, r3.a AS c1 FROM t1 AS r1 LEFT JOIN t2 ON TRUE CROSS JOIN (SELECT r2.a FROM t1 AS r2) AS r3;
-- step
DELETE FROM t2;
INSERT INTO t1 VALUES (0);
