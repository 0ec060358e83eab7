-- COUNT panics on UPDATE and ROLLBACK and INSERT (a group key not selected)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) AS c1 FROM t2 GROUP BY a;
BEGIN;
UPDATE t1 SET a = 0;
ROLLBACK;
INSERT INTO t2 VALUES (2);
