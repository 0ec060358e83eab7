-- A plain SELECT has a row too many after DELETE and ROLLBACK
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
SAVEPOINT p;
DELETE FROM t1;
ROLLBACK TO p;
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1;
