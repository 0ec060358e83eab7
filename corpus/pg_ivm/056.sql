-- engine: pg_ivm
-- origin: grown
-- transitions: first_match |  |  |  |  | from_null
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
