-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
INSERT INTO t1 VALUES (2);
DELETE FROM t1;
