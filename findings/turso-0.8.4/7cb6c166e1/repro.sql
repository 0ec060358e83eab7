-- UNION ALL lacks a row at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (8);
CREATE MATERIALIZED VIEW v1 AS SELECT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2;
