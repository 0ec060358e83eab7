-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.compact_threshold = '1';
CREATE TABLE t1 (a int PRIMARY KEY, b int);
-- view v1
SELECT b FROM t1 GROUP BY b;
-- step
INSERT INTO t1 VALUES (3, 1);
UPDATE t1 SET b = 2;
