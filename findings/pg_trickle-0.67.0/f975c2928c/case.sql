-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
-- view v1
SELECT t4.d FROM t4 LEFT JOIN t2 ON TRUE CROSS JOIN (t3 AS r1 LEFT JOIN t1 ON TRUE) JOIN t3 AS r2 ON TRUE;
-- step
INSERT INTO t4 VALUES (1);
