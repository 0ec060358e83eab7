-- SUM with UNION has a row too many after DELETE (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (5), (6);
INSERT INTO t2 VALUES (6);
CREATE MATERIALIZED VIEW v1 AS SELECT sum(t1.a) AS c1 FROM t1 UNION SELECT t2.a AS c1 FROM t2;
DELETE FROM t1 WHERE a = 5;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT sum(t1.a) AS c1 FROM t1 UNION SELECT t2.a AS c1 FROM t2;
