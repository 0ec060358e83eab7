-- COUNT lacks a row after UPDATE (a group key not selected)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1), (1);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) AS c1 FROM t1 GROUP BY a;
UPDATE t1 SET a = 2;
UPDATE t1 SET a = 1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT count(*) AS c1 FROM t1 GROUP BY a;
