-- A join lacks a row at creation (a keyless table)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (5, 2);
INSERT INTO t2 VALUES (2), (2);
CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t1 JOIN t2 ON t1.b = t2.b;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t1.a FROM t1 JOIN t2 ON t1.b = t2.b;
