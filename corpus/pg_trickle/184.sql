-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  | from_null several_tables |  |  | from_null | several_tables |  | to_null |  | from_null
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE "Notes" (nid int, sid int, u int, w int, tag text);
INSERT INTO items VALUES (1, NULL), (5, 3), (6, 0), (7, 3), (3, -1);
-- view v1 IMMEDIATE
SELECT id, coalesce(items.k, 0) AS k FROM items ORDER BY coalesce(items.k, 0) DESC, 1 LIMIT 1 OFFSET 1;
-- view v2 DIFFERENTIAL
SELECT nid, w, tag FROM (SELECT nid, w, tag FROM (SELECT nid, w, tag FROM "Notes" AS r2 WHERE sid > (-1)) AS r1 WHERE nid > 2 AND nid <= 2) AS r3;
-- step
INSERT INTO "Notes" VALUES (2, NULL, 3, 2, 'B'), (3, 2, NULL, 2, 'B'), (2, -2, 0, 2, 'ab');
-- fails
INSERT INTO "Notes" VALUES (NULL, -2, 1, 1, 'ab'), (NULL, -1, 1, -1, NULL), ('oops', 3, -1, NULL, NULL);
-- step
BEGIN;
UPDATE items SET k = 2 WHERE id = 6;
UPDATE items SET k = 2 WHERE id = 6;
UPDATE "Notes" SET w = w WHERE nid = 3;
ROLLBACK;
-- step
-- skip: v2
UPDATE items SET k = 2 WHERE id = 6;
-- step
-- skip: v2
DELETE FROM items WHERE id = 3;
UPDATE "Notes" SET sid = 1 WHERE nid = 2;
UPDATE "Notes" SET tag = 'b';
DELETE FROM "Notes" WHERE nid = 2;
DELETE FROM items WHERE id = 7;
-- step
DELETE FROM "Notes" WHERE nid = 3;
INSERT INTO items VALUES (2, -1), (3, -1), (7, -1);
-- step
-- skip: v2
DELETE FROM items WHERE id BETWEEN 5 AND 6;
-- step
-- skip: v2
UPDATE items SET k = 2 WHERE id = 7;
UPDATE items SET k = 0 WHERE id = 1;
-- step
-- skip: v2
DELETE FROM items WHERE id = 2;
INSERT INTO items VALUES (6, 1);
INSERT INTO "Notes" VALUES (1, 0, -1, 3, 'ab');
-- step
DELETE FROM "Notes" WHERE sid = 0;
-- step
-- skip: v2
INSERT INTO "Notes" VALUES (1, 0, -1, 3, 'ab');
INSERT INTO items VALUES (8, 1);
DELETE FROM "Notes" WHERE nid = 1;
INSERT INTO "Notes" VALUES (1, 0, -1, 3, 'ab');
UPDATE "Notes" SET sid = NULL WHERE nid = 1;
UPDATE items SET k = 2 WHERE id BETWEEN 1 AND 6;
-- step
-- skip: v2
INSERT INTO items VALUES (5, 3);
-- step
-- skip: v2
UPDATE "Notes" SET w = -1 WHERE nid = 1;
UPDATE "Notes" SET sid = 0 WHERE nid = 1;
INSERT INTO "Notes" VALUES (1, 0, -1, 1, 'ab');
DELETE FROM items WHERE id = 1;
