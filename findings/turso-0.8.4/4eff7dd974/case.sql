-- engine: turso
-- origin: grown
-- setup
CREATE TABLE "Items" (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO "Items" VALUES (7, 1);
INSERT INTO t2 VALUES (7);
-- view v1
SELECT sum("Items".a) AS c1 FROM "Items" UNION SELECT t2.a AS c1 FROM t2;
-- step
UPDATE "Items" SET b = -3;
UPDATE "Items" SET b = 2;
