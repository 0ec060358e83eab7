-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  | to_null
-- setup
CREATE TABLE "SITES" ("sid x" int PRIMARY KEY, k int, "y x" int, z int, big bigint);
INSERT INTO "SITES" VALUES (2, 3, 2, -1, 3), (1, 3, 3, 1, 2), (5, 2, NULL, 3, 3), (3, -1, 2, 2, NULL), (6, NULL, 2, NULL, 0);
-- view v1 IMMEDIATE
SELECT "sid x", "y x", z, big FROM "SITES" WHERE (z = (-1)) OR (k IN (2, 3));
-- step
DELETE FROM "SITES" WHERE "y x" = 2;
-- step
DELETE FROM "SITES" WHERE "sid x" = 5;
-- step
UPDATE "SITES" SET z = 2 WHERE "sid x" = 1;
-- step
-- fails
INSERT INTO "SITES" VALUES (5, 2, 2, 2, NULL), (3, 2, 0, 1, -1), (1, 3, 3, 2, 2);
UPDATE "SITES" SET k = 2 WHERE "sid x" = 1;
-- step
UPDATE "SITES" SET k = 3 WHERE "sid x" = 1;
DELETE FROM "SITES" WHERE "sid x" = 1;
-- step
COPY "SITES" FROM STDIN (FORMAT csv);
-- copy: 3,2,3,1,1
-- copy: 2,2,2,0,1
