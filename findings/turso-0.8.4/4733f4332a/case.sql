-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "stock x" (a int);
-- view v1
SELECT a FROM "stock x";
