-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "partsupp x" (a int);
-- view v1
SELECT a FROM "partsupp x";
