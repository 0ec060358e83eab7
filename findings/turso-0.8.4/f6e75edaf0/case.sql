-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- view v2
SELECT t1.a FROM t1 INTERSECT SELECT t2.b AS a FROM t2;
-- step
DELETE FROM t1;
INSERT INTO t1 VALUES (3);
