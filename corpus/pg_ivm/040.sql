-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | first_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null |  | last_match | last_match | last_match several_tables | last_match several_tables | last_match to_null | last_match rollback several_tables | last_match rollback several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | last_match | first_match last_match | first_match last_match | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | from_null last_match several_tables to_null | from_null last_match several_tables to_null |  | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables truncate | first_match last_match several_tables truncate | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE "STOCK" ("id x" int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, y int, z int, city text, big bigint);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO "STOCK" VALUES (2, 1, 3, 'ab', 0.5), (3, 2, 0, 'ab', NULL), (3, 1, 2, 'ab', NULL), (6, 2, 2, NULL, 0.5);
INSERT INTO sites VALUES (2, NULL, 3, 1, 'ab', 3), (NULL, 2, 2, 3, 'ab', 2), (4, 0, 0, 3, 'ab', 0), (1, 2, 3, 2, 'ab', 1), (8, 2, -1, 2, 'ab', 1), (3, 0, 2, 3, 'ab', 2), (5, 2, 3, 1, 'ab', 2);
-- view v1
SELECT "STOCK".k, sites.z, sites.y FROM "STOCK" JOIN sites ON "STOCK".s = sites.city;
-- view v3
SELECT DISTINCT nid, sid, u, CASE WHEN (sid = (-1)) THEN nid ELSE CAST(nid AS bigint) END AS c1 FROM notes WHERE greatest(u, w) <= 2;
-- view v4
SELECT DISTINCT z, sum(coalesce(k, 0)) AS c1 FROM sites WHERE sid BETWEEN 1 AND 2 GROUP BY z;
-- step
-- skip: v1, v4
COPY notes FROM STDIN (FORMAT csv);
-- copy: 4,2,1,2
-- step
-- skip: v4
BEGIN;
INSERT INTO notes VALUES (5, -1, 2, 2);
-- step
-- skip: v1, v4
COMMIT;
BEGIN;
UPDATE notes SET sid = NULL WHERE nid = 4;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE sid IS NULL;
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (1, -1, 1, 0), (1, -1, -1, 2);
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (7, -1, 1, 1, NULL, 3);
-- step
-- skip: v1
COMMIT;
UPDATE sites SET sid = sid + 1 WHERE sid = 4;
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (8, 2, -1, 2, 'ab', 1);
-- step
-- skip: v3, v4
DELETE FROM sites WHERE k = -1;
-- step
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v4
UPDATE notes SET nid = 2, u = NULL WHERE nid = 1;
-- step
-- skip: v3, v4
BEGIN;
DELETE FROM "STOCK" WHERE s = 'ab';
-- step
-- refresh
ROLLBACK;
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (1, 3, 2, 1, 'a', 2);
-- step
-- skip: v1
INSERT INTO notes VALUES (1, -1, 2, -1);
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (2, -1, 0, 0);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (2, 0, 2, -1, 'b', 2);
-- step
-- skip: v1, v4
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1
INSERT INTO notes VALUES (2, -1, 0, 0);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (1, 1, 2, 2, NULL, 1);
-- step
-- skip: v1, v4
WITH written AS (UPDATE notes SET sid = 3, w = NULL WHERE nid = 2 RETURNING 1) UPDATE "STOCK" SET "id x" = 5 WHERE "id x" = 3;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE w IS NULL;
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (2, 3, 0, NULL);
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (0, -1, NULL, 3);
BEGIN;
UPDATE notes SET w = 3 WHERE nid = 2;
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v3, v4
SAVEPOINT p;
INSERT INTO notes VALUES (0, -1, NULL, 3);
DELETE FROM notes WHERE nid = 0;
-- step
ROLLBACK TO p;
INSERT INTO notes VALUES (4, 2, 2, NULL), (2, -1, 0, NULL);
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (2, 0, 2, 1, NULL, 8);
INSERT INTO "STOCK" VALUES (8, -1, 2, 'ab', 1.0);
-- step
-- skip: v1, v4
COMMIT;
UPDATE notes SET nid = NULL WHERE nid = 4;
-- step
-- skip: v1, v3, v4
UPDATE sites SET big = 5 WHERE sid = 8;
-- step
-- skip: v4
UPDATE "STOCK" SET k = 2 WHERE "id x" = 2;
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (9, 2, 1, 1, 'a', -1);
INSERT INTO notes VALUES (7, -1, 2, 0);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (8, 3, 3, NULL), (8, -1, 8, 1);
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (10, 3, 2, 1, NULL, 2);
-- step
-- skip: v1, v3
DELETE FROM sites WHERE z = 1;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (1, 3, 2, 1, 'a', 2), (2, 0, 2, 1, NULL, 8), (9, 2, 1, 1, 'a', -1), (10, 3, 2, 1, NULL, 2);
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 9;
DELETE FROM sites WHERE y = 2;
-- step
-- skip: v3
BEGIN;
INSERT INTO sites VALUES (2, 0, 3, 1, 'ab', 8), (NULL, 3, 1, 2, 'b', 2);
-- step
-- skip: v1, v3, v4
INSERT INTO "STOCK" VALUES (2, -1, NULL, 'B', 2.25);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (7, 0, 8, 3);
-- step
-- skip: v3
COPY sites FROM STDIN (FORMAT csv);
-- copy: 1,2,2,,"ab",5
-- copy: ,0,1,-1,"ab",5
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 2;
-- step
ROLLBACK;
-- step
-- skip: v1, v4
UPDATE notes SET u = NULL WHERE nid IS NULL;
-- step
-- skip: v3
UPDATE "STOCK" SET "id x" = 2, f = -1.5 WHERE "id x" = 5;
-- step
-- skip: v3, v4
UPDATE sites SET city = 'a' WHERE sid = 1;
-- step
-- skip: v3, v4
INSERT INTO "STOCK" VALUES (6, 3, 2, 'ab', 1.0);
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v4
BEGIN;
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v3, v4
SAVEPOINT p;
INSERT INTO "STOCK" VALUES (8, NULL, NULL, 'a', 2.25);
-- step
-- refresh
ROLLBACK TO p;
UPDATE sites SET city = 'ab' WHERE sid = 1;
-- step
-- skip: v1, v4
COMMIT;
INSERT INTO notes VALUES (8, -1, NULL, 2);
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (1, -1, 1, -1);
-- step
-- skip: v1, v3, v4
-- refresh
INSERT INTO sites VALUES (NULL, 8, -1, 1, 'a', NULL);
-- step
-- skip: v1, v3
TRUNCATE sites, "STOCK";
INSERT INTO notes VALUES (6, NULL, 2, 3);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (2, 2, 3, 1, 'b', 0);
-- step
-- skip: v3, v4
INSERT INTO "STOCK" VALUES (2, NULL, 2, 'b', 1.0);
