-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (2, 1);
-- view v1
SELECT r1.b FROM t2 AS r1 WHERE r1.c > (SELECT count(*) AS c1 FROM t1) UNION ALL SELECT r2.b FROM t2 AS r2;
-- step
INSERT INTO t1 VALUES (2);
