-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
-- view v1
SELECT t2.b FROM t2 WHERE NOT (t2.c >= ALL (SELECT t1.a FROM t1)) OR (t2.c <= 2);
-- step
INSERT INTO t2 VALUES (4, 3);
