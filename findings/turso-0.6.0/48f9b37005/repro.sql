-- UNION has a row too many after DELETE (a renamed column)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 1), (0, 1, 1);
CREATE MATERIALIZED VIEW v1 AS SELECT r1.c FROM t1 AS r1 WHERE r1.a = 1 UNION SELECT r2.b AS c FROM t1 AS r2 WHERE (r2.c) = 1;
BEGIN;
DELETE FROM t1;

-- These two must give the same rows.
SELECT * FROM v1;
SELECT r1.c FROM t1 AS r1 WHERE r1.a = 1 UNION SELECT r2.b AS c FROM t1 AS r2 WHERE (r2.c) = 1;
