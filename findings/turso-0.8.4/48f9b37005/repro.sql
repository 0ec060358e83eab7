-- UNION lacks a row after DELETE (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (2, 1);
CREATE MATERIALIZED VIEW v1 AS SELECT t2.c FROM t2 WHERE (t2.b, (-1)) < (2, 1) UNION SELECT t1.a AS c FROM t1;
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT t2.c FROM t2 WHERE (t2.b, (-1)) < (2, 1) UNION SELECT t1.a AS c FROM t1;
