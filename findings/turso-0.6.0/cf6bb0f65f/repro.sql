-- AVG lacks a row at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT avg(a) AS c1 FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT avg(a) AS c1 FROM t1;
