-- GROUP BY has a row too many after INSERT and DELETE (a second view)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a;
CREATE MATERIALIZED VIEW v2 AS SELECT CAST(t1.a AS int) AS a FROM t1 GROUP BY t1.a;
INSERT INTO t1 VALUES (0);
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1 GROUP BY a;
