-- DISTINCT lacks a row after DELETE and INSERT (a second view)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT a FROM t1;
CREATE MATERIALIZED VIEW v2 AS SELECT count(*) AS c1 FROM t1 HAVING count(*) > (-1);
DELETE FROM t1;
INSERT INTO t1 VALUES (1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT DISTINCT a FROM t1;
