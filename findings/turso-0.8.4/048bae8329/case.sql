-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (5, 1);
-- view v1
SELECT DISTINCT c FROM t2;
-- view v2
SELECT t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t1);
-- step
DELETE FROM t2;
INSERT INTO t2 VALUES (2, 1);
