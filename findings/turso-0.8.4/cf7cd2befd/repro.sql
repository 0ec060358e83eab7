-- A plain SELECT fails at creation: no such table: partsupp (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "partsupp x" (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "partsupp x";
SELECT * FROM v1;
