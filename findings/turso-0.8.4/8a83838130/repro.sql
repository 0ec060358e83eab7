-- GROUP BY has wrong rows after UPDATE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a;
.open repro.db
UPDATE t1 SET a = 0;
UPDATE t1 SET a = 7;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a;
