-- COUNT gives 1, not 0, after INSERT, with FILTER (a group key not selected)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE MATERIALIZED VIEW v1 AS SELECT count(*) FILTER(WHERE b) AS c1 FROM t1 GROUP BY a;
INSERT INTO t1 VALUES ('1996-02-29', 0);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT count(*) FILTER(WHERE b) AS c1 FROM t1 GROUP BY a;
