-- A plain SELECT lacks a row at creation (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "Stock" (a int);
INSERT INTO "Stock" VALUES (2);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "Stock";

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM "Stock";
