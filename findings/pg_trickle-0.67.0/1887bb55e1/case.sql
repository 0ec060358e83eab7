-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t2.b FROM t2 CROSS JOIN t1 AS r1 NATURAL JOIN t1 AS r2;
-- step
DELETE FROM t1;
