-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (9);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
DELETE FROM t1;
-- connection: 2
-- refresh
-- connection: 1
COMMIT;
