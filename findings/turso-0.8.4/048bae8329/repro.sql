-- DISTINCT lacks a row after DELETE and INSERT (a second view)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (5, 1);
CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT c FROM t2;
CREATE MATERIALIZED VIEW v2 AS SELECT t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t1);
DELETE FROM t2;
INSERT INTO t2 VALUES (2, 1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT DISTINCT c FROM t2;
