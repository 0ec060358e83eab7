-- GROUP BY with HAVING has a row too many at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a HAVING a IS NOT NULL AND (a BETWEEN 1 AND 2);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a HAVING a IS NOT NULL AND (a BETWEEN 1 AND 2);
