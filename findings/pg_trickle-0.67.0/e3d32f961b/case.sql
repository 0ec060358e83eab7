-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int, e int);
-- view v1
SELECT t1.c, min(t1.b) AS c1 FROM t1 GROUP BY t1.c UNION ALL SELECT t2.d AS c, t2.e AS c1 FROM t2;
-- step
INSERT INTO t1 VALUES (3, 2, 0);
