-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a numeric);
INSERT INTO t1 VALUES ('Infinity'), (0.50);
-- view v1
SELECT sum(a) AS c1 FROM t1;
-- step
DELETE FROM t1 WHERE a = 'Infinity';
