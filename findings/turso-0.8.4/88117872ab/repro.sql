-- SUM gives 0, not NULL, after INSERT (a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE MATERIALIZED VIEW v1 AS SELECT sum(b) AS c1, b FROM t1 GROUP BY b;
INSERT INTO t1 VALUES (2, NULL);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT sum(b) AS c1, b FROM t1 GROUP BY b;
