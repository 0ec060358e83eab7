-- AVG gives 0, not NULL, after INSERT (a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE MATERIALIZED VIEW v1 AS SELECT avg(c) AS c1, b FROM t1 GROUP BY b;
INSERT INTO t1 VALUES (8, 1, NULL);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT avg(c) AS c1, b FROM t1 GROUP BY b;
