-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT ON (a) count(*) OVER () AS c1 FROM t1 ORDER BY a, count(*) OVER ();
