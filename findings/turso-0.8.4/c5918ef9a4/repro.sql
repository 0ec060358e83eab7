-- UNION with a self join has a row too many after UPDATE (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (3, 1), (3, 1);
CREATE MATERIALIZED VIEW v1 AS SELECT r1.b FROM t2 AS r1 JOIN t2 AS r2 ON r1.c = r2.c UNION SELECT t1.a AS b FROM t1;
UPDATE t2 SET b = 2;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT r1.b FROM t2 AS r1 JOIN t2 AS r2 ON r1.c = r2.c UNION SELECT t1.a AS b FROM t1;
