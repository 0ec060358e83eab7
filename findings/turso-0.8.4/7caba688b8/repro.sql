-- A plain SELECT lacks a row at creation (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "SITES" (a int);
INSERT INTO "SITES" VALUES (5);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "SITES";

-- These two must give the same rows.
SELECT * FROM v1;
SELECT a FROM "SITES";
