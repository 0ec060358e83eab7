-- GROUP BY with HAVING has a row too many after INSERT (a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a HAVING a <> 2;
INSERT INTO t1 VALUES (NULL);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a HAVING a <> 2;
