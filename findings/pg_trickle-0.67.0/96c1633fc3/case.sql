-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY t2.b) AS c1 FROM t2 UNION ALL SELECT t1.a AS c1 FROM t1;
