-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 ("K" int);
CREATE TABLE t2 ("K" int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT t1."K", t2."K" AS c1 FROM t1 FULL JOIN t2 ON t1."K" = t2."K";
-- step
DELETE FROM t2;
