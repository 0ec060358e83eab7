-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b float8);
INSERT INTO t1 VALUES (5, '-Infinity'), (6, '-Infinity');
-- view v1
SELECT sum(b) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = 6;
