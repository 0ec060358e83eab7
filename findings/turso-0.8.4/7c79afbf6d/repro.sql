-- GROUP BY has a row too many after INSERT and ROLLBACK and DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a;
BEGIN;
INSERT INTO t2 VALUES (3);
ROLLBACK;
INSERT INTO t1 VALUES (-1);
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a;
