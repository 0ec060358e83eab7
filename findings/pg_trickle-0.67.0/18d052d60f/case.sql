-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (b int);
-- view v1
SELECT r1.a FROM t2 AS r1 WHERE EXISTS(SELECT 1 FROM (WITH w1 AS (SELECT t3.b FROM t3) SELECT t1.a FROM t1 WHERE EXISTS(SELECT 1 FROM w1)) AS r2) UNION ALL SELECT r3.a FROM t2 AS r3;
