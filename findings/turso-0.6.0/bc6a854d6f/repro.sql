-- A join panics on UPDATE and ROLLBACK and INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (c int);
CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t3 JOIN t1 ON t3.c = t1.b;
BEGIN;
UPDATE t2 SET a = 0;
ROLLBACK;
INSERT INTO t3 VALUES (1);
