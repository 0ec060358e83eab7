-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t1.a, count(t1.a) OVER () AS c1 FROM t1 UNION ALL SELECT t2.c AS a, t2.b AS c1 FROM t2;
-- step
DELETE FROM t1;
