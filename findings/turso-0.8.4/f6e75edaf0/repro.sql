-- GROUP BY lacks a row after DELETE and INSERT (a second view)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (3);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a;
CREATE MATERIALIZED VIEW v2 AS SELECT t1.a FROM t1 INTERSECT SELECT t2.b AS a FROM t2;
DELETE FROM t1;
INSERT INTO t1 VALUES (3);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a;
