-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT t1.a FROM pv1 CROSS JOIN t1;
