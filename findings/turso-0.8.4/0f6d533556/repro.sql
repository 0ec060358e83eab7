-- COUNT lacks a row after DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (8);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) AS c1 FROM t1;
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT count(*) AS c1 FROM t1;
