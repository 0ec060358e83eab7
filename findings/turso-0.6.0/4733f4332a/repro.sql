-- A plain SELECT fails at creation: no such table: stock (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "stock x" (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "stock x";
SELECT * FROM v1;
