-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text, c text);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.b < (SELECT string_agg(r2.c, ',') AS c1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (2, 'a', 'B');
