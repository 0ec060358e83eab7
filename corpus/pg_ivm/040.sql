-- engine: pg_ivm
-- origin: grown
-- transitions: rollback several_tables | rollback several_tables | rollback several_tables |  | last_match | last_match | last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match rollback several_tables to_null | first_match rollback several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | from_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text);
INSERT INTO items VALUES (2, 2, 1, '1995-03-01'), (3, 2, -1, '1995-03-01'), (1, 2, 2, '1996-02-28'), (6, 2, 2, NULL), (5, 2, -1, '1996-02-29'), (7, 1, 2, '1995-03-01'), (10, 2, -1, '1996-03-01'), (4, NULL, 2, '1996-02-29');
INSERT INTO sites VALUES (4, 2, NULL, 1, NULL, -1.50, NULL), (2, 2, 1, 1, 'ab', 0.00, 2), (5, 2, NULL, 1, 'ab', 1.00, 2), (1, 2, 2, 1, NULL, 10.00, 1), (3, 3, 1, 0, 'a', 0.00, 2);
INSERT INTO notes VALUES (3, 2, 1, 'ab'), (1, 5, 1, 'a');
-- view v1
SELECT r1.id, r1.x, r3.nid, r1.k, r3.sid, r2.id AS c1, r2.k AS c2, r4.k AS c3 FROM items AS r1 JOIN (items AS r2 LEFT JOIN notes AS r3 ON r2.id = r3.sid) ON r1.k = r3.sid JOIN sites AS r4 ON r2.k = r4.k;
-- view v2
SELECT k, y, big / nullif(z, 0) AS c1, big FROM sites WHERE EXISTS(SELECT 1 FROM items WHERE k = big);
-- view v3
SELECT max(d) AS c1 FROM (SELECT id, d FROM items WHERE d < DATE '1996-02-29') AS r1;
-- view v4
SELECT k, y, CAST(rent AS text) AS c1, big FROM sites JOIN notes ON sites.sid = notes.sid WHERE EXISTS(SELECT 1 FROM items WHERE k = big) AND CASE WHEN (u IN ((-1), 1)) THEN (city = 'B') ELSE ((k <= 2) OR (k <> 0)) END;
-- view v5
SELECT sum(k) AS c1 FROM items;
-- view v6
SELECT DISTINCT k, x, id FROM items;
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO items VALUES (12, 2, 2, '1995-01-31');
-- step
ROLLBACK;
INSERT INTO notes VALUES (6, 2, 1, 'b');
-- step
-- skip: v2, v3, v4
UPDATE items SET k = 0 WHERE id = 2;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO items VALUES (9, NULL, -1, '1995-01-31');
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 7;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE sites SET k = k WHERE sid = 5;
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (6, 2, 2, 1, 'ab', 1.00, 1);
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (8, 1, -1, '1996-02-29');
-- step
-- skip: v2, v3, v4
UPDATE items SET k = k + 1 WHERE id = 1;
-- step
-- skip: v4
BEGIN;
INSERT INTO items VALUES (2, 2, 2, '1996-02-28');
-- step
ROLLBACK;
WITH written AS (UPDATE items SET d = '1996-02-28' WHERE id = 5 RETURNING 1) UPDATE sites SET k = NULL WHERE sid = 5;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET k = k WHERE id = 10;
-- step
-- skip: v2, v3, v4, v5, v6
-- refresh
INSERT INTO sites VALUES (10, 1, 2, 0, 'b', NULL, NULL);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (2, 1, 2, '1996-03-01');
-- step
-- skip: v2, v3, v4
UPDATE items SET k = -1 WHERE x = -1;
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO sites VALUES (7, 3, 1, NULL, 'B', 2.25, 1);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (13, 1, 1, '1996-02-29');
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO notes VALUES (6, 7, 1, 'a');
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET x = 1 WHERE id = 6;
-- step
-- skip: v3, v4
UPDATE items SET k = 1 WHERE id BETWEEN 5 AND 8;
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE sites SET city = 'B' WHERE sid = 6;
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM sites WHERE sid = 6;
