-- A plain SELECT fails at creation: no such table: supplier (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "supplier x" (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "supplier x";
SELECT * FROM v1;
