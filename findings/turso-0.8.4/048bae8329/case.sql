-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT DISTINCT a FROM t1;
-- view v2
SELECT count(*) AS c1 FROM t1 HAVING count(*) > (-1);
-- step
DELETE FROM t1;
INSERT INTO t1 VALUES (1);
