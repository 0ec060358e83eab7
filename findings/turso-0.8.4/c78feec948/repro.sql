-- A join has a row too many after INSERT (a NULL)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (6, NULL);
CREATE MATERIALIZED VIEW v1 AS SELECT t2.b FROM t1 JOIN t2 ON t1.a = t2.c;
INSERT INTO t1 VALUES (NULL);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t2.b FROM t1 JOIN t2 ON t1.a = t2.c;
