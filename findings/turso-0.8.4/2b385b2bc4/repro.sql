-- MAX gives 9, not NULL, after INSERT, with FILTER
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int, d int);
CREATE MATERIALIZED VIEW v1 AS SELECT max(c) FILTER(WHERE d) AS c1, b FROM t1 GROUP BY b;
INSERT INTO t1 VALUES (7, 2, 9, 0);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT max(c) FILTER(WHERE d) AS c1, b FROM t1 GROUP BY b;
