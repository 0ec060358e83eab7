-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int PRIMARY KEY);
INSERT INTO t1 VALUES (3, 1, 1);
INSERT INTO t2 VALUES (5), (3);
-- view v1
SELECT r2.c FROM (SELECT t1.a, r1.d, t1.c FROM t1 CROSS JOIN LATERAL (SELECT t2.d FROM t2) AS r1) AS r2 GROUP BY r2.c;
-- step
DELETE FROM t1;
