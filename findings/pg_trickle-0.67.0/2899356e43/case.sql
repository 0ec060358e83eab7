-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (2, 1, 2);
-- view v1
SELECT a, c FROM t1;
-- view v2
SELECT b, b + sum(c) AS c1 FROM t1 GROUP BY b;
-- step
UPDATE t1 SET c = -1;
