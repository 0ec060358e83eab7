-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (1, 2, -1), (4, 1, -1);
-- view v1
SELECT r3.c, 1 AS c1 FROM (SELECT r1.b, r1.c FROM t1 AS r1 UNION SELECT r2.b, r2.c FROM t1 AS r2) AS r3;
