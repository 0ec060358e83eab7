-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t2.b FROM t3, ((SELECT a FROM t1) AS r1 CROSS JOIN t2) WHERE c = a;
-- step
DELETE FROM t1;
