-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (6), (4);
-- view v1
SELECT sum(r1.a) AS c1 FROM t1 AS r1 UNION SELECT r2.a AS c1 FROM t1 AS r2;
-- step
DELETE FROM t1 WHERE a = 4;
