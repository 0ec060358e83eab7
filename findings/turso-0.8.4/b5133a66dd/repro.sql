-- A join lacks a row at creation (a keyless table)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (3), (3);
CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t1 JOIN t2 ON t1.a = t2.a;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t1.a FROM t1 JOIN t2 ON t1.a = t2.a;
