-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (8);
-- view v1
SELECT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2;
