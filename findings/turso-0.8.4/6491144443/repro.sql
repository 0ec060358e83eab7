-- A self join lacks a row at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (5, 7), (9, 7);
CREATE MATERIALIZED VIEW v1 AS SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b WHERE r1.a < r1.b;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b WHERE r1.a < r1.b;
