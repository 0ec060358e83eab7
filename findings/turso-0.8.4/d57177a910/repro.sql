-- COUNT panics on its drop and ROLLBACK and INSERT (a group key not selected)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) AS c1 FROM t1 GROUP BY a;
BEGIN;
DROP VIEW v1;
ROLLBACK;
INSERT INTO t1 VALUES (1);
