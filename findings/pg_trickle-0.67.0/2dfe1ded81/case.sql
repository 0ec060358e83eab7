-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (7, NULL);
-- view v1
SELECT r1.b FROM t1 AS r1 INTERSECT SELECT r2.b FROM t1 AS r2;
