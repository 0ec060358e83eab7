-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 1), (2, 1);
-- view v1
SELECT b FROM t1 GROUP BY b;
-- step
-- alter: v1
SELECT b FROM t1 GROUP BY b;
DELETE FROM t1 WHERE a = 2;
