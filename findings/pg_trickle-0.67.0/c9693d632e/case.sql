-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (8, 1), (2, 1);
-- view v1
SELECT r3.b FROM (SELECT r1.b FROM t1 AS r1 INTERSECT ALL SELECT r2.b FROM t1 AS r2) AS r3;
