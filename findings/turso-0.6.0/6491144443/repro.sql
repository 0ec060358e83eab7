-- A self join lacks a row after INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (6, 3, 2);
CREATE MATERIALIZED VIEW v1 AS SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b WHERE r1.c = 1;
INSERT INTO t1 VALUES (1, 3, 1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b WHERE r1.c = 1;
