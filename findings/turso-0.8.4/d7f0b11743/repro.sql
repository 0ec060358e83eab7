-- A join has a row too many at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 2);
INSERT INTO t2 VALUES (3, 3, 2);
CREATE MATERIALIZED VIEW v1 AS SELECT t2.d FROM t1 JOIN t2 ON t1.c = t2.c WHERE t1.a = t2.b;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t2.d FROM t1 JOIN t2 ON t1.c = t2.c WHERE t1.a = t2.b;
