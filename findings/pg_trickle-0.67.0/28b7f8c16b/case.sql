-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (7, 1), (3, 1);
-- view v1
SELECT b FROM t1 GROUP BY b;
-- step
-- switch: v1 IMMEDIATE
DELETE FROM t1 WHERE a = 3;
