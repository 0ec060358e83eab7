-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "notes x" (a int);
-- view v1
SELECT a FROM "notes x";
