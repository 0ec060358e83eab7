-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (0, 1);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
-- switch: v1 IMMEDIATE
UPDATE t1 SET b = 0;
