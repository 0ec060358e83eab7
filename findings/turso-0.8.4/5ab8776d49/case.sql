-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "supplier x" (a int);
-- view v1
SELECT a FROM "supplier x";
