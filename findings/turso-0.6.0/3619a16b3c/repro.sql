-- MIN gives 2, not -1, after UPDATE and INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1);
CREATE MATERIALIZED VIEW v1 AS SELECT min(a) AS c1 FROM t1;
BEGIN;
UPDATE t1 SET a = a;
INSERT INTO t1 VALUES (2);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT min(a) AS c1 FROM t1;
