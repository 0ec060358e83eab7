-- engine: pg_trickle
-- origin: tpch/q04
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b date);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, '1993-07-02');
INSERT INTO t2 VALUES (2);
-- view v1
SELECT t1.a, t2.c FROM t1 CROSS JOIN t2 WHERE t1.b < DATE '1993-07-01' + INTERVAL '3' MONTH;
-- step
DELETE FROM t2;
