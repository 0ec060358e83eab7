-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c POINT);
-- view v1
SELECT a FROM t1 ORDER BY b LIMIT 3;
-- step
UPDATE t1 SET a = 9;
