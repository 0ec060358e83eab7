-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE "ITEMS" (a int);
-- view v1
SELECT r1.a FROM "ITEMS" AS r1 UNION ALL SELECT r2.a FROM "ITEMS" AS r2;
