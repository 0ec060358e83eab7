-- A plain SELECT has a row too many after a failed INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int PRIMARY KEY);
INSERT INTO t1 VALUES (2);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1;
-- The next statement must be refused.
INSERT INTO t1 VALUES (6), (2);

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM t1;
