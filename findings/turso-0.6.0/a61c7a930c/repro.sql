-- A join panics on DELETE
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, 2);
CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t2 JOIN t1 ON t2.c = t1.a WHERE t1.b = 1;
.open repro.db
DELETE FROM t1;
