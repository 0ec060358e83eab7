-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT a FROM t1;
-- step
-- connection: 2
BEGIN;
DELETE FROM t1;
-- connection: 1
-- refresh
-- connection: 2
COMMIT;
