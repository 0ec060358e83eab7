-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text);
INSERT INTO t1 VALUES (2, 'b'), (6, 'a');
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.b >= (SELECT string_agg(r2.b, ',' ORDER BY r2.b) AS c1 FROM t1 AS r2);
