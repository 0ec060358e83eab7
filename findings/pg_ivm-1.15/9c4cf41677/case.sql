-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b text);
CREATE TABLE t2 (c int, d int, e int, a int);
INSERT INTO t1 VALUES (-1, 'a'), (-1, 'ab');
INSERT INTO t2 VALUES (1, 3, 4, -1), (2, 4, 1, 3);
-- view v1
SELECT r2.d, r1.e FROM t2 AS r1 LEFT JOIN t2 AS r2 ON r2.d = r1.e JOIN t1 ON r1.a = t1.a;
-- step
DELETE FROM t2 WHERE d = 4;
