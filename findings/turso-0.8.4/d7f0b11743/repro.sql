-- A join has a row too many after INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (3);
CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t2 JOIN t1 ON t2.b = t1.c WHERE t1.b <> 0;
INSERT INTO t1 VALUES (1, 0, 3);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t1.a FROM t2 JOIN t1 ON t2.b = t1.c WHERE t1.b <> 0;
