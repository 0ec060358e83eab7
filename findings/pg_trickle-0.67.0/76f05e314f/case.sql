-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT r1.a, bool_and(r1.b IS NULL) OVER () AS c1 FROM t1 AS r1;
-- step
INSERT INTO t1 VALUES (7, -1);
