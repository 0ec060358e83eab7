-- MAX gives 1, not 3, after INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (1, 3);
CREATE MATERIALIZED VIEW v1 AS SELECT max(b) AS c1 FROM t1;
INSERT INTO t1 VALUES (1, 1), (3, 3) ON CONFLICT (a) DO UPDATE SET b = excluded.b;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT max(b) AS c1 FROM t1;
