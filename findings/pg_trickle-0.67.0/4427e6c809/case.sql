-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE NOT (r1.a = ALL (SELECT t2.b FROM t2)) UNION ALL SELECT r2.a FROM t1 AS r2;
