-- MIN gives 7, not 2, after INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (2, -1);
CREATE MATERIALIZED VIEW v1 AS SELECT min(a) AS c1 FROM t1;
INSERT INTO t1 VALUES (2, 3), (7, 1) ON CONFLICT (a) DO UPDATE SET b = excluded.b;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT min(a) AS c1 FROM t1;
