-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t2 VALUES (0);
-- view v1
SELECT sum(t2.a) AS c1 FROM t2 UNION SELECT t1.a AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (0);
