-- DISTINCT has a row too many after INSERT and DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT 0 AS a FROM t1;
.open repro.db
INSERT INTO t1 VALUES (3);
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT DISTINCT 0 AS a FROM t1;
