-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "Stock" (a int);
INSERT INTO "Stock" VALUES (2);
-- view v1
SELECT a FROM "Stock";
