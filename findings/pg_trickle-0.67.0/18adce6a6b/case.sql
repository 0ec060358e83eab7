-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (2, 1, 1);
-- view v1
SELECT min(r1.c) AS c1 FROM t1 AS r1 GROUP BY CUBE (r1.b);
-- step
DELETE FROM t1;
