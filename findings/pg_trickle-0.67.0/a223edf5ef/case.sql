-- engine: pg_trickle
-- origin: grown
-- mode: FULL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED);
INSERT INTO t1 VALUES (6);
-- view v1
SELECT r1.a FROM t1 AS r1;
-- step
BEGIN;
INSERT INTO t1 VALUES (6);
