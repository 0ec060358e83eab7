-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, d int);
INSERT INTO t1 VALUES (2, 3);
INSERT INTO t2 VALUES (2, 2), (0, 7), (3, 3);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b <> (SELECT count(*) FILTER(WHERE t2.d = t2.c) AS c1 FROM t2);
