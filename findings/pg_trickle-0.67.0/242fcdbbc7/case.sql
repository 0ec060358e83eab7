-- engine: pg_trickle
-- origin: grown
-- upkeep: scheduler
-- capture: wal
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
ALTER TABLE t1 REPLICA IDENTITY FULL;
-- view v1
SELECT a FROM t1;
-- step
INSERT INTO t1 VALUES (1, 1);
