-- AVG gives 1, not NULL, after INSERT, with FILTER
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int, d int);
CREATE MATERIALIZED VIEW v1 AS SELECT avg(b) FILTER(WHERE c) AS c1, d FROM t1 GROUP BY d;
INSERT INTO t1 VALUES (1, 1, 0, 0);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT avg(b) FILTER(WHERE c) AS c1, d FROM t1 GROUP BY d;
