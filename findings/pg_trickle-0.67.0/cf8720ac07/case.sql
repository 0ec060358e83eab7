-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
INSERT INTO t1 VALUES (2, 2, 1), (7, 1, 0);
INSERT INTO t2 VALUES (1), (2);
-- view v1
SELECT t1.a FROM t1 WHERE t1.c <> (SELECT count(*) AS c1 FROM t2) ORDER BY t1.b LIMIT 1;
