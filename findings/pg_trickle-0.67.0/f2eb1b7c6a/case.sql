-- engine: pg_trickle
-- origin: tpch/q02
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d numeric(15, 2));
CREATE TABLE t4 (e int, f int);
INSERT INTO t1 VALUES (2), (6), (1), (3), (9);
INSERT INTO t2 VALUES (2);
INSERT INTO t3 VALUES (1, 10.00);
INSERT INTO t4 VALUES (5, 2), (6, 2);
-- view v1
SELECT t2.b, t3.c FROM t2, t3 WHERE t3.d = (SELECT count(*) AS c1 FROM t4, t1 WHERE t2.b = t4.f);
-- step
DELETE FROM t1;
