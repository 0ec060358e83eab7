-- GROUP BY lacks a row after INSERT and ROLLBACK and DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a;
BEGIN;
INSERT INTO t1 VALUES (2);
ROLLBACK;
DELETE FROM t1;
INSERT INTO t1 VALUES (2);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a;
