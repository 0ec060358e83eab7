-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT count(*) AS c1 FROM t1 GROUP BY a;
-- step
BEGIN;
-- drop: v1
ROLLBACK;
INSERT INTO t1 VALUES (1);
