-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (b int);
-- view v1
SELECT DISTINCT ON (t1.c) t1.a FROM t1 LEFT JOIN t2 USING (b);
