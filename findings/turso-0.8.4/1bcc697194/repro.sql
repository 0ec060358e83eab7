-- A plain SELECT fails at creation: no such table: sites (a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "sites x" (a int);
CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "sites x";
SELECT * FROM v1;
