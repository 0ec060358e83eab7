-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
-- view v1
SELECT 3 AS c1, b FROM t1 GROUP BY b;
-- step
BEGIN;
DELETE FROM t1;
ROLLBACK;
INSERT INTO t1 VALUES (1, -1);
DELETE FROM t1;
