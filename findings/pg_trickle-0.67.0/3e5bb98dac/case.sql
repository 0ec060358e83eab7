-- engine: pg_trickle
-- origin: grown
-- upkeep: scheduler
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT a FROM t1;
-- view v2
SELECT t2.b FROM t2 JOIN v1 ON TRUE;
-- step
DELETE FROM t1;
