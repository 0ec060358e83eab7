-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text, c int, d text);
INSERT INTO t1 VALUES (3, 'a', 1, 'ab');
-- view v1
SELECT r1.a, c FROM t1 AS r1 WHERE b < (SELECT string_agg(d, ',' ORDER BY d) AS c1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (2, 'a', 0, 'B');
