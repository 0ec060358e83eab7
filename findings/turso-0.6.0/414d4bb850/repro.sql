-- SUM with UNION has a row too many after INSERT (a group key not selected; a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t2 VALUES (2);
CREATE MATERIALIZED VIEW v1 AS SELECT sum(t1.b) AS c1 FROM t1 GROUP BY t1.a UNION SELECT t2.c AS c1 FROM t2;
INSERT INTO t1 VALUES (-1, 2);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT sum(t1.b) AS c1 FROM t1 GROUP BY t1.a UNION SELECT t2.c AS c1 FROM t2;
