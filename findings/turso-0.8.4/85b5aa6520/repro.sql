-- A plain SELECT has a row too many after INSERT (a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int, c int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 WHERE b < c;
INSERT INTO t1 VALUES (3, NULL, 1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 WHERE b < c;
