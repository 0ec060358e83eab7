-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
SELECT count(*) AS c1 FROM t1 AS r1 WHERE r1.a = ANY (SELECT r2.a FROM t1 AS r2 UNION ALL SELECT t2.a FROM t2) GROUP BY GROUPING SETS (());
