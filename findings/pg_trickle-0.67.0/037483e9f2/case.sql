-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT c1 FROM (VALUES (1), (2), (2)) AS r1(c1) UNION ALL SELECT a AS c1 FROM t1;
