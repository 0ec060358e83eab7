-- EXISTS lacks a row at creation
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c date);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (6, '1995-01-31');
CREATE MATERIALIZED VIEW v1 AS SELECT t2.b FROM t2 WHERE t2.c <= date('1998-12-01', '-90 day') AND EXISTS(SELECT 1 FROM t1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t2.b FROM t2 WHERE t2.c <= date('1998-12-01', '-90 day') AND EXISTS(SELECT 1 FROM t1);
