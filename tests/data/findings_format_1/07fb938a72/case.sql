-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7), (8);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM LATERAL (SELECT r2.a FROM t1 AS r2) AS r3);
-- step
DELETE FROM t1 WHERE a = 7;
