-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT a FROM t1;
-- step
BEGIN ISOLATION LEVEL REPEATABLE READ;
-- refresh
-- connection: 2
DELETE FROM t1;
-- connection: 1
-- refresh
COMMIT;
