-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1);
-- view v1
SELECT min(a) AS c1 FROM t1;
-- step
BEGIN;
UPDATE t1 SET a = a;
INSERT INTO t1 VALUES (2);
