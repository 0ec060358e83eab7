-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (5), (6);
INSERT INTO t2 VALUES (6);
-- view v1
SELECT sum(t1.a) AS c1 FROM t1 UNION SELECT t2.a AS c1 FROM t2;
-- step
DELETE FROM t1 WHERE a = 5;
