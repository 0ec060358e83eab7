-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "SITES" (a int);
INSERT INTO "SITES" VALUES (5);
-- view v1
SELECT a FROM "SITES";
