-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT t1.a FROM t1 CROSS JOIN generate_series(1, t1.b) WITH ORDINALITY AS r1(c1, c2);
-- step
INSERT INTO t1 VALUES (1, -1);
