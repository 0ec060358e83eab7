-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE VIEW pv1 AS SELECT a FROM t1;
-- view v1
SELECT t2.b FROM t2 CROSS JOIN t3 JOIN pv1 ON TRUE;
