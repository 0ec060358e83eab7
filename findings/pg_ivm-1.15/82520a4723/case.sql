-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
-- view v1
SELECT t1.a, t2.c FROM t1 LEFT JOIN t2 ON t1.a = t2.c;
-- step
ALTER TABLE t2 ADD COLUMN spare int DEFAULT 1;
UPDATE t2 SET c = 1;
