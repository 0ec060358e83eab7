-- A plain SELECT has wrong rows after INSERT and ROLLBACK
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
SAVEPOINT p;
INSERT INTO t1 VALUES (2);
ROLLBACK TO p;
INSERT INTO t1 VALUES (3);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1;
