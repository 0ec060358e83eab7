-- COUNT gives 2, not 1, after INSERT, with FILTER
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) FILTER(WHERE a) AS c1 FROM t1;
INSERT INTO t1 VALUES (0);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT count(*) FILTER(WHERE a) AS c1 FROM t1;
