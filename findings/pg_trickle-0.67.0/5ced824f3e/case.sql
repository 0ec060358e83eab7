-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b text);
CREATE VIEW pv1 AS SELECT a, b FROM t1;
-- view v1
SELECT a FROM pv1 WHERE (b IS DISTINCT FROM 'a') IN (FALSE);
