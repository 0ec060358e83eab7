-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (5, 2);
-- view v1
SELECT r1.a, t2.b FROM (SELECT t1.a, rank() OVER (ORDER BY t1.a) AS c1 FROM t1) AS r1 JOIN t2 ON r1.c1 = t2.c;
-- step
INSERT INTO t1 VALUES (8);
