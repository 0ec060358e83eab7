-- engine: pg_trickle
-- origin: grown
-- options: partition_by=HASH:2
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 2), (4, 2);
-- view v1
SELECT b FROM t1;
-- step
DELETE FROM t1;
