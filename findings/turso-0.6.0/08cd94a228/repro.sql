-- A plain SELECT fails on DELETE and ROLLBACK: Transaction error: cannot commit - no transaction is active
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (8);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
BEGIN;
DELETE FROM t1;
ROLLBACK;
BEGIN;
DELETE FROM t1;
COMMIT;
