-- GROUP BY panics on DELETE and ROLLBACK and INSERT (an output that is no group key)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE MATERIALIZED VIEW v1 AS SELECT 3 AS c1, b FROM t1 GROUP BY b;
BEGIN;
DELETE FROM t1;
ROLLBACK;
INSERT INTO t1 VALUES (1, -1);
DELETE FROM t1;
