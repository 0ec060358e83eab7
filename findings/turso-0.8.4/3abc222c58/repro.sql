-- DISTINCT with COUNT has a row too many after INSERT and DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT count(*) AS c1, b FROM t1 GROUP BY b;
BEGIN;
INSERT INTO t1 VALUES (6, 3);
DELETE FROM t1;
COMMIT;
INSERT INTO t1 VALUES (4, 3);
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT DISTINCT count(*) AS c1, b FROM t1 GROUP BY b;
