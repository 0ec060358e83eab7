-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables |  | to_null | first_match | first_match | first_match |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | several_tables |  | first_match several_tables | first_match several_tables | from_null | first_match from_null to_null | first_match from_null to_null | first_match from_null to_null | first_match from_null to_null | key_changed several_tables to_null | key_changed several_tables to_null | key_changed several_tables to_null | key_changed several_tables to_null | first_match key_changed several_tables | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables to_null | last_match several_tables to_null | key_changed | first_match | last_match to_null |  |  |  |  |  | last_match several_tables truncate | last_match several_tables truncate | last_match | first_match | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match | rollback several_tables to_null | rollback several_tables to_null | rollback several_tables to_null | from_null
-- setup
CREATE TABLE "ITEMS" (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, "Y" int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text);
INSERT INTO "ITEMS" VALUES (3, 0, 1, 'B', 0.50, '1996-03-01'), (1, 0, 0, NULL, NULL, '1995-01-31');
INSERT INTO stock VALUES (3, 1, 4, 'a', 0.5, FALSE), (2, 1, 2, 'b', 1.0, TRUE);
INSERT INTO sites VALUES (3, 2, 1, 2, 'B', 1.00, -1);
INSERT INTO notes VALUES (1, 1, 2, 1, NULL), (5, 1, 2, 1, NULL);
-- view v1
SELECT DISTINCT id, k, f, ok FROM stock WHERE CASE WHEN ((id + (-1)) < x) THEN (id IS NOT NULL) ELSE (k > 3) END;
-- view v2
SELECT r1.f, r2.x, notes.sid, r1.s, r2.s AS c1, r1.k, notes.w FROM stock AS r1 RIGHT JOIN stock AS r2 ON r1.s = r2.s LEFT JOIN notes ON r1.k = notes.w;
-- view v3
SELECT s FROM "ITEMS" WHERE d <> DATE '1996-02-29';
-- view v4
SELECT r1.k, r1.x, r1.ok, r2.k AS c1 FROM stock AS r1 LEFT JOIN stock AS r2 ON r1.k = r2.k;
-- view v5
SELECT id, s, n, d FROM "ITEMS" WHERE x = k;
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (5, 1, 0, 'a', -1.5, TRUE);
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (4, 1, 0, 1, 'b');
-- step
-- skip: v1, v2, v4
DELETE FROM "ITEMS" WHERE k = 0;
-- step
-- skip: v3, v4, v5
UPDATE stock SET s = NULL WHERE s = 'a';
-- step
-- skip: v3
UPDATE stock SET k = 2 WHERE f = 1.0;
-- step
-- skip: v3, v5
INSERT INTO stock VALUES (-1, -1, 2, 'b', 2.25, TRUE);
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (7, 1, -1, 'b', -1.5, NULL);
-- step
-- skip: v3
INSERT INTO stock VALUES (1, 2, 2, 'b', 1.0, TRUE);
-- step
-- skip: v1, v2, v3
COPY "ITEMS" FROM STDIN (FORMAT csv);
-- copy: 2,3,3,"b",,
-- copy: 3,,2,"ab",2.25,1996-02-29
-- copy: -1,0,-1,"B",0.50,1996-02-29
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO sites VALUES (5, 2, 1, 2, 'B', 1.00, -1);
-- step
-- skip: v1, v2, v3
UPDATE "ITEMS" SET k = NULL WHERE id = 2;
-- step
-- skip: v3, v5
WITH written1 AS (DELETE FROM stock WHERE id = 1 RETURNING 1), written2 AS (DELETE FROM sites WHERE sid = 5 RETURNING 1), written3 AS (UPDATE sites SET k = 0 WHERE sid = 3 RETURNING 1) DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (8, 1, 2, 'b', 2.25, FALSE);
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (4, 1, NULL, 'b', NULL, TRUE);
-- step
-- skip: v3, v4, v5
UPDATE notes SET w = w + 1 WHERE nid = 4;
-- step
-- skip: v1, v3, v4
UPDATE "ITEMS" SET n = 1.00 WHERE id = 2;
-- step
-- skip: v1, v5
INSERT INTO "ITEMS" VALUES (1, 2, 0, 'a', 0.50, '1996-03-01');
-- step
-- skip: v1, v3, v4, v5
UPDATE "ITEMS" SET d = NULL WHERE id = 3;
-- step
-- skip: v1, v4, v5
UPDATE "ITEMS" SET d = '1996-02-28' WHERE id = 3;
-- step
-- skip: v1, v2, v4, v5
UPDATE "ITEMS" SET d = '1996-03-01' WHERE id = 3;
UPDATE "ITEMS" SET d = '1996-02-29' WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
INSERT INTO sites VALUES (1, 3, 2, NULL, 'b', NULL, NULL), (2, 3, 2, 3, 'B', 0.00, -1), (4, 3, 1, NULL, 'a', 1.00, -1), (5, 3, 1, 2, 'b', 2.25, -1);
-- step
-- skip: v1, v3, v5
UPDATE stock SET ok = FALSE, k = NULL WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4
UPDATE "ITEMS" SET id = 8 WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5
COMMIT;
-- step
-- skip: v1, v2, v4
UPDATE notes SET nid = 6 WHERE nid = 5;
INSERT INTO "ITEMS" VALUES (3, NULL, 2, 'B', 2.25, '1996-02-29'), (0, 2, 2, 'ab', NULL, '1995-03-01') ON CONFLICT (id) DO UPDATE SET s = excluded.s;
-- step
-- skip: v3, v4, v5
UPDATE stock SET f = 0.5 WHERE f = 2.25;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE notes SET u = -1 WHERE u = 0;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM "ITEMS" WHERE id = 8;
-- step
-- skip: v1, v2, v4
UPDATE "ITEMS" SET s = 'a';
-- step
-- skip: v1, v3, v5
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (7, 3, NULL, NULL, NULL);
-- step
-- skip: v3, v5
DELETE FROM stock WHERE x = 0;
-- step
-- skip: v3, v5
WITH written1 AS (UPDATE "ITEMS" SET d = NULL WHERE id = -1 RETURNING 1), written2 AS (DELETE FROM stock WHERE id = 3 RETURNING 1), written3 AS (DELETE FROM stock WHERE id = 2 RETURNING 1), written4 AS (DELETE FROM "ITEMS" WHERE id = 2 RETURNING 1), written5 AS (INSERT INTO notes VALUES (8, 0, 2, 3, 'B') RETURNING 1) DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v2, v3, v4, v5
UPDATE stock SET id = 4 WHERE id = 8;
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (0, 2, NULL, 'b', 2.25, FALSE);
-- step
-- skip: v2, v3, v4
UPDATE "ITEMS" SET k = NULL WHERE id = 0;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM "ITEMS" WHERE x = -1;
-- step
-- skip: v1, v3
INSERT INTO "ITEMS" VALUES (-1, 0, -1, 'a', 0.50, NULL);
INSERT INTO stock VALUES (6, 1, 2, 'b', 0.5, FALSE);
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (3, 1, NULL, 'b', 1.0, FALSE), (7, 1, 3, 'b', -1.5, FALSE);
-- step
-- skip: v1, v3
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (6, 1, 2, 'b', 0.5, FALSE);
-- step
-- skip: v5
TRUNCATE stock;
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE nid = 7;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE notes SET sid = 3 WHERE sid = 1;
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (4, 1, NULL, 'a', 0.5, TRUE);
-- step
-- skip: v1, v3, v5
BEGIN;
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v3, v4, v5
SAVEPOINT p;
UPDATE "ITEMS" SET n = 0.50 WHERE id = 0;
-- step
-- skip: v1, v2, v4, v5
UPDATE "ITEMS" SET d = '1995-03-01' WHERE id = 3;
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO notes VALUES (3, 1, 2, 1, 'B');
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO sites VALUES (6, 3, 1, -1, 'ab', 2.25, -1);
-- step
-- skip: v1, v2, v3, v5
COMMIT;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE sites SET "Y" = 3 WHERE sid = 6;
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
UPDATE sites SET big = NULL WHERE big = -1;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM "ITEMS" WHERE id BETWEEN -1 AND 3;
-- step
ROLLBACK;
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v2, v4, v5
UPDATE "ITEMS" SET d = '1995-03-01' WHERE id = -1;
