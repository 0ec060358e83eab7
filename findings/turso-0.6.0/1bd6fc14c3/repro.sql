-- COUNT lacks a row after UPDATE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (2, 2), (5, 2);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) AS c1, b FROM t1 GROUP BY b;
UPDATE t1 SET b = 0;
UPDATE t1 SET b = 2;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT count(*) AS c1, b FROM t1 GROUP BY b;
