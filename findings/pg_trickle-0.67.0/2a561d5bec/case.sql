-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 2);
-- view v1
SELECT r1.a, r2.a AS c1 FROM t1 AS r1 JOIN t1 AS r2 USING (b);
-- step
INSERT INTO t1 VALUES (8, 0);
