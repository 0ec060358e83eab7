-- engine: pg_trickle
-- origin: grown
-- options: partition_by=LIST:3
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (3, 2);
-- view v1
SELECT b FROM t1;
-- step
UPDATE t1 SET b = 1;
