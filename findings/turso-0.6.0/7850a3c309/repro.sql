-- SUM with UNION has a row too many after INSERT (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t2 VALUES (0);
CREATE MATERIALIZED VIEW v1 AS SELECT sum(t2.a) AS c1 FROM t2 UNION SELECT t1.a AS c1 FROM t1;
INSERT INTO t1 VALUES (0);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT sum(t2.a) AS c1 FROM t2 UNION SELECT t1.a AS c1 FROM t1;
