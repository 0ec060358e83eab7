-- A plain SELECT lacks a row at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (4, 2);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 WHERE (b, (-1)) < (2, 1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 WHERE (b, (-1)) < (2, 1);
