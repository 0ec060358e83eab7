-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b text);
INSERT INTO t1 VALUES (4, 'k7');
-- view v1
SELECT DISTINCT r1.b FROM t1 AS r1 CROSS JOIN t1 AS r2;
-- step
INSERT INTO t1 VALUES (1, 'a');
