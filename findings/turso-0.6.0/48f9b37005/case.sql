-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 1), (0, 1, 1);
-- view v1
SELECT r1.c FROM t1 AS r1 WHERE r1.a = 1 UNION SELECT r2.b AS c FROM t1 AS r2 WHERE (r2.c) = 1;
-- step
BEGIN;
DELETE FROM t1;
