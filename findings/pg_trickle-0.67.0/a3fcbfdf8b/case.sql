-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
CREATE TABLE t3 (d int);
INSERT INTO t2 VALUES (2, 3);
-- view v1
SELECT t2.b FROM t2 WHERE t2.c IN (SELECT t3.d FROM t3 JOIN t1 ON TRUE GROUP BY t3.d);
-- step
DELETE FROM t2;
