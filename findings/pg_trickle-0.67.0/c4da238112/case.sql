-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b text);
-- view v1
SELECT r1.b FROM t1 AS r1 LEFT JOIN t1 AS r2 ON TRUE UNION SELECT r3.b FROM t1 AS r3 WHERE r3.a <= 2;
-- step
INSERT INTO t1 VALUES (3, 'a');
