-- A plain SELECT fails at creation: no such table: r1
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE t1 (a int, b int, c boolean);
CREATE MATERIALIZED VIEW v1 AS SELECT r1.a FROM t1 AS r1 WHERE (r1.b > 1) < r1.c;
SELECT * FROM v1;
