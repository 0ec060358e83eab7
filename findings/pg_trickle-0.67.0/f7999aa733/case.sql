-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b IN (SELECT t2.b FROM t2 GROUP BY t2.b);
-- step
INSERT INTO t1 VALUES (5, 2);
