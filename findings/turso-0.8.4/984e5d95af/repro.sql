-- A plain SELECT has wrong rows after INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE MATERIALIZED VIEW v1 AS SELECT (a, b) < (3, 0) AS c1 FROM t1;
INSERT INTO t1 VALUES (3, -1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT (a, b) < (3, 0) AS c1 FROM t1;
