-- A join has a row too many after INSERT (three tables; a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (5, NULL);
INSERT INTO t3 VALUES (NULL);
CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t1 JOIN t2 ON t1.a = t2.a JOIN t3 ON t1.b = t3.c;
INSERT INTO t2 VALUES (5);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t1.a FROM t1 JOIN t2 ON t1.a = t2.a JOIN t3 ON t1.b = t3.c;
