-- SUM with UNION has a row too many after DELETE (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (6), (4);
CREATE MATERIALIZED VIEW v1 AS SELECT sum(r1.a) AS c1 FROM t1 AS r1 UNION SELECT r2.a AS c1 FROM t1 AS r2;
DELETE FROM t1 WHERE a = 4;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT sum(r1.a) AS c1 FROM t1 AS r1 UNION SELECT r2.a AS c1 FROM t1 AS r2;
