-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a SMALLINT);
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY a) AS c1 FROM pv1;
