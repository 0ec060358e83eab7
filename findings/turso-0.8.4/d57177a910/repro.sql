-- A join panics on its drop and ROLLBACK and INSERT
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
CREATE MATERIALIZED VIEW v1 AS SELECT t2.b FROM t1 JOIN t2 ON t1.a = t2.a;
BEGIN;
DROP VIEW v1;
ROLLBACK;
INSERT INTO t1 VALUES (7);
