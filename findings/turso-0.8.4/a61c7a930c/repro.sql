-- DISTINCT with UNION ALL panics on INSERT (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE MATERIALIZED VIEW v1 AS SELECT DISTINCT r1.b FROM t1 AS r1 UNION ALL SELECT r2.a AS b FROM t1 AS r2;
.open repro.db
INSERT INTO t1 VALUES (1, 1);
INSERT INTO t1 VALUES (2, 2);
