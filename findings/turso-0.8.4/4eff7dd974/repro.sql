-- SUM with UNION fails after UPDATE: Internal error: Invalid data in materialized view: expected a positive weight, found -1 (a renamed column; a quoted name)
-- In an empty folder: tursodb --experimental-views repro.db < repro.sql
CREATE TABLE "Items" (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO "Items" VALUES (7, 1);
INSERT INTO t2 VALUES (7);
CREATE MATERIALIZED VIEW v1 AS SELECT sum("Items".a) AS c1 FROM "Items" UNION SELECT t2.a AS c1 FROM t2;
UPDATE "Items" SET b = -3;
UPDATE "Items" SET b = 2;
SELECT * FROM v1;
