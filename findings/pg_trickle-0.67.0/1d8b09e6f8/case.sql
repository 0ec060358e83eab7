-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b tsquery);
CREATE VIEW pv1 AS SELECT a FROM t1 WHERE b = CAST('{a,b}' AS tsquery);
-- view v1
SELECT a FROM pv1;
