-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
SELECT count(*) AS c1 FROM t2 GROUP BY a;
-- step
BEGIN;
UPDATE t1 SET a = 0;
ROLLBACK;
INSERT INTO t2 VALUES (2);
