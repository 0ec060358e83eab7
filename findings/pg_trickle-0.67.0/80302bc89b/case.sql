-- engine: pg_trickle
-- origin: grown
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int, e int);
INSERT INTO t2 VALUES (2, 0);
-- view v1
SELECT t1.a, t1.c FROM t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t1.b = t2.e);
-- step
-- connection: 2
BEGIN;
INSERT INTO t2 VALUES (4, 0);
-- connection: 1
BEGIN ISOLATION LEVEL REPEATABLE READ;
UPDATE t2 SET e = 1;
-- connection: 2
INSERT INTO t1 VALUES (3, 1, 1);
-- connection: 1
COMMIT;
-- connection: 2
COMMIT;
