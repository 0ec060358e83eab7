-- A plain SELECT has wrong rows at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
CREATE MATERIALIZED VIEW v1 AS SELECT CAST(a AS numeric(12, 2)) AS c1 FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT CAST(a AS numeric(12, 2)) AS c1 FROM t1;
