-- A plain SELECT lacks a row at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b numeric(15, 2), c date);
INSERT INTO t1 VALUES (8, 0.07, '1994-01-01');
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 WHERE c < date('1994-01-01', '+1 year') AND b BETWEEN 0.06 - 0.01 AND 1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 WHERE c < date('1994-01-01', '+1 year') AND b BETWEEN 0.06 - 0.01 AND 1;
