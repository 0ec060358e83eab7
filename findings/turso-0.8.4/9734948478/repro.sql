-- DISTINCT has a row too many after DELETE and ROLLBACK and INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT a FROM t1;
BEGIN;
DELETE FROM t1;
ROLLBACK;
INSERT INTO t1 VALUES (1);
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT DISTINCT a FROM t1;
