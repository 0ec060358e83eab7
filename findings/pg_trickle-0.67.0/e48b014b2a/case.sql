-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE "items x" (a int);
-- view v1
SELECT a FROM "items x";
-- step
INSERT INTO "items x" VALUES (2);
