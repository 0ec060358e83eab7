-- A plain SELECT fails on INSERT: Transaction error: cannot commit - no transaction is active
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
.open repro.db
BEGIN;
INSERT INTO t1 VALUES (1);
COMMIT;
