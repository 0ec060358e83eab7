-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (2, 1);
-- view v1
SELECT t2.c FROM t2 WHERE (t2.b, (-1)) < (2, 1) UNION SELECT t1.a AS c FROM t1;
-- step
DELETE FROM t1;
