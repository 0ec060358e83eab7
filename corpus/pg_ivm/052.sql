-- engine: pg_ivm
-- origin: grown
-- transitions: first_match |  |  |  |  | from_null | from_null | from_null |  |  | first_match from_null | first_match from_null | first_match from_null | rollback | rollback |  |  | first_match from_null to_null | first_match from_null to_null | first_match from_null to_null | first_match from_null to_null |  |  | first_match
-- setup
CREATE TABLE "NATION" (n_nationkey int, n_name text, "n_regionkey x" int, "N_comment" text);
INSERT INTO "NATION" VALUES (3, 'a', NULL, 'ab'), (4, 'b', 2, 'ab'), (1, 'b', 2, 'b'), (1, 'ab', 3, NULL), (2, 'ab', NULL, 'b'), (6, 'b', 2, 'B'), (6, 'b', NULL, NULL), (2, 'ab', 2, NULL);
-- view v1
WITH w1 AS (SELECT r2.n_name, r2."n_regionkey x" FROM "NATION" AS r2) SELECT r1.n_name, r1."n_regionkey x" FROM w1 AS r1 WHERE r1.n_name IS NOT NULL;
-- view v2
WITH w1 AS (SELECT r2.n_name, r2."n_regionkey x" FROM "NATION" AS r2 WHERE r2."N_comment" IS NOT NULL AND r2."n_regionkey x" IS NOT NULL) SELECT r1.n_name, r1."n_regionkey x" FROM w1 AS r1;
-- view v3
SELECT r1.n_name, r1."n_regionkey x", r2."n_regionkey x" AS c1 FROM "NATION" AS r1 JOIN "NATION" AS r2 USING ("n_regionkey x");
-- view v4
SELECT n_name, greatest("NATION"."n_regionkey x", (-1)) AS "n_regionkey x" FROM "NATION";
-- step
-- skip: v2
INSERT INTO "NATION" VALUES (NULL, 'a', 1, NULL), (1, 'a', 3, NULL);
-- step
DELETE FROM "NATION" WHERE "n_regionkey x" = 3;
-- step
BEGIN;
INSERT INTO "NATION" VALUES (7, 'b', 2, 'ab');
-- step
-- skip: v2
DELETE FROM "NATION" WHERE n_nationkey = 2;
-- step
SAVEPOINT p;
-- fails
INSERT INTO "NATION" VALUES (2, 'ab', NULL, 'b'), (11, NULL, NULL, 'ab'), ('oops', 'ab', NULL, 'ab');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2
BEGIN;
UPDATE "NATION" SET n_name = 'B' WHERE n_nationkey IS NULL;
-- step
UPDATE "NATION" SET "n_regionkey x" = 1 WHERE n_nationkey = 3;
-- step
-- skip: v2, v3, v4
COMMIT;
-- step
WITH written AS (DELETE FROM "NATION" WHERE n_nationkey = 7 RETURNING 1) INSERT INTO "NATION" VALUES (6, 'a', NULL, 'B');
-- step
DELETE FROM "NATION" WHERE n_nationkey = 6;
-- step
UPDATE "NATION" SET "n_regionkey x" = "n_regionkey x" + 1 WHERE n_nationkey = 4;
-- step
-- skip: v2, v3
INSERT INTO "NATION" VALUES (5, 'ab', NULL, 'ab');
-- step
-- skip: v1, v3, v4
UPDATE "NATION" SET "N_comment" = 'b' WHERE n_nationkey IS NULL;
-- step
BEGIN;
DELETE FROM "NATION" WHERE n_nationkey IS NULL;
-- step
ROLLBACK;
-- step
DELETE FROM "NATION" WHERE n_name = 'B';
-- step
INSERT INTO "NATION" VALUES (NULL, 'B', 1, 'b');
-- step
UPDATE "NATION" SET "n_regionkey x" = NULL WHERE n_nationkey = 1;
-- step
UPDATE "NATION" SET "n_regionkey x" = 2 WHERE n_nationkey = 1;
-- step
-- skip: v2, v3
DELETE FROM "NATION" WHERE n_nationkey = 5;
-- step
WITH written AS (DELETE FROM "NATION" WHERE n_nationkey BETWEEN 3 AND 4 RETURNING 1) INSERT INTO "NATION" VALUES (NULL, 'b', 0, NULL);
-- step
-- skip: v2
INSERT INTO "NATION" VALUES (2, 'a', 2, NULL);
-- step
-- skip: v1
INSERT INTO "NATION" VALUES (4, NULL, 2, 'B');
-- step
-- skip: v1
UPDATE "NATION" SET "n_regionkey x" = -1 WHERE n_nationkey = 4;
