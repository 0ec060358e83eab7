-- A plain SELECT fails at creation: no such table: notes (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "notes x" (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "notes x";
SELECT * FROM v1;
