-- A self join has a row too many after UPDATE and INSERT (three tables)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
INSERT INTO t2 VALUES (1, 3, 1), (2, 1, 1), (4, -1, 1), (5, 0, 1), (6, 4, 1), (8, 3, 1), (9, 1, 1);
CREATE MATERIALIZED VIEW v1 AS SELECT r1.b FROM t2 AS r1 JOIN t2 AS r2 ON r1.d = r2.d JOIN t1 ON r2.b = t1.a;
UPDATE t2 SET c = c + 2;
INSERT INTO t1 VALUES (2);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT r1.b FROM t2 AS r1 JOIN t2 AS r2 ON r1.d = r2.d JOIN t1 ON r2.b = t1.a;
