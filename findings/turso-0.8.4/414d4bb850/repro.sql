-- SUM with UNION has a row too many after INSERT (a group key not selected; a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (1);
CREATE MATERIALIZED VIEW v1 AS SELECT sum(t2.b) AS c1 FROM t2 GROUP BY t2.c UNION SELECT t1.a AS c1 FROM t1;
INSERT INTO t2 VALUES (1, 1);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT sum(t2.b) AS c1 FROM t2 GROUP BY t2.c UNION SELECT t1.a AS c1 FROM t1;
