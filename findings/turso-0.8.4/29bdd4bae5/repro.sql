-- A maintained view as source has a row too many after DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (5);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
CREATE MATERIALIZED VIEW v2 AS SELECT a FROM v1;
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v2;
SELECT a FROM v1;
