-- A plain SELECT fails on INSERT and ROLLBACK: Transaction error: cannot commit - no transaction is active
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
BEGIN;
INSERT INTO t2 VALUES (1);
ROLLBACK;
BEGIN;
INSERT INTO t1 VALUES (3);
COMMIT;
