-- engine: pg_trickle
-- origin: tpch/q05
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c date);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (5, '1994-12-31');
-- view v1
SELECT t2.b, t1.a FROM t2, t1 WHERE t2.c < DATE '1994-01-01' + INTERVAL '1' YEAR;
-- step
DELETE FROM t1;
