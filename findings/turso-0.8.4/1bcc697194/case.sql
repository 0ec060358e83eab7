-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "sites x" (a int);
-- view v1
SELECT a FROM "sites x";
