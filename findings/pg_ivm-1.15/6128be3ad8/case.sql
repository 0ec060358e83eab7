-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 ("sid x" int);
CREATE TABLE t2 ("sid x" int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT t1."sid x", t2."sid x" AS c1 FROM t1 LEFT JOIN t2 ON t1."sid x" = t2."sid x";
-- step
INSERT INTO t2 VALUES (4);
