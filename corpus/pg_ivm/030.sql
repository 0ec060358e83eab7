-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | first_match |  |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | key_changed |  |  | first_match several_tables | first_match several_tables | last_match | several_tables | several_tables | first_match last_match several_tables |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text, body text);
INSERT INTO stock VALUES (2, 3, 0, 'a', TRUE), (0, 2, 4, 'a', FALSE), (4, 3, 0, 'b', FALSE), (6, 2, 5, 'b', FALSE);
INSERT INTO sites VALUES (4, 0, 2, 'a', 0.00, 3), (5, 1, 2, 'B', 0.50, 2), (6, 1, 2, 'ab', 0.00, 1);
INSERT INTO notes VALUES (4, 0, 0, 'B', 'ab'), (1, 2, 3, 'b', 'b'), (3, 2, -1, 'ab', 'b');
-- view v1
WITH w1 AS (SELECT r2.city FROM sites AS r2 WHERE r2.city <> 'B'), w2(c1) AS (SELECT r1.city FROM w1 AS r1) SELECT r3.c1 FROM w2 AS r3;
-- view v2
SELECT r1.id, r1.k, r1.x, r2.w FROM stock AS r1 CROSS JOIN notes AS r2;
-- view v3
SELECT DISTINCT r1.id, r1.k, r1.s, r1.ok, r2.w FROM stock AS r1 FULL JOIN notes AS r2 ON r1.id = r2.w;
-- view v4
SELECT r1.k, r1.z, r1.rent, r3.k AS c1 FROM sites AS r1 JOIN (stock AS r2 JOIN stock AS r3 ON r2.s = r3.s) ON r1.sid = r2.x;
-- view v5
SELECT r1.sid, nid, k, big, r2.sid AS c1, z FROM sites AS r1 LEFT JOIN notes AS r2 ON z = r2.sid;
-- view v6
WITH w1 AS (SELECT nid, sid, body FROM notes) SELECT nid, body FROM w1 WHERE sid <= 2;
-- step
-- skip: v1, v2, v3, v5, v6
BEGIN;
UPDATE sites SET rent = -1.50 WHERE sid = 4;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE nid = 3;
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (3, 1, 2, 'B', 0.00, 1), (0, 1, 1, 'B', 2.25, 0), ('oops', 2, 2, 'B', 0.50, 3);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (6, -1, 4, 'ab', 'a');
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (7, -1, 4, 'ab', 'a');
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE sites SET big = 3 WHERE sid = 6;
-- step
-- skip: v1, v3, v4, v5
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
UPDATE notes SET sid = 3 WHERE nid = 7;
-- step
-- skip: v1, v5, v6
SAVEPOINT p;
INSERT INTO stock VALUES (7, 3, 6, 'ab', TRUE), (8, 1, 6, 'ab', TRUE), (1, 1, 1, 'b', TRUE);
-- step
ROLLBACK TO p;
UPDATE notes SET sid = 2, w = 3 WHERE nid = 4;
-- step
-- skip: v1, v2, v3, v4, v5
COMMIT;
-- step
-- skip: v3, v6
DELETE FROM sites WHERE k = 0;
-- step
-- skip: v2, v3, v6
INSERT INTO sites VALUES (4, 0, 2, 'a', -1.50, 3);
-- step
-- skip: v1, v6
INSERT INTO stock VALUES (1, 1, 4, 'B', TRUE);
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (5, 0, 1, 'b', 'B');
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 5 WHERE x = 4;
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (3, 2, 1, 'B', FALSE), (9, 2, 5, 'B', TRUE), (8, 1, -1, 'B', TRUE), (5, 2, 4, 'B', TRUE);
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE notes SET sid = 3 WHERE nid = 5;
-- step
-- skip: v4, v5, v6
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v6
INSERT INTO stock VALUES (12, -1, 3, 'b', TRUE);
-- step
-- skip: v1, v2, v3, v6
INSERT INTO sites VALUES (3, 2, 1, 'B', 0.50, 3);
-- step
-- skip: v1, v5, v6
DELETE FROM stock;
-- step
-- skip: v1, v2, v4
BEGIN;
DELETE FROM notes WHERE sid = 2;
-- step
-- skip: v2, v3, v4, v6
INSERT INTO sites VALUES (7, 1, 3, 'ab', 0.50, 2);
-- step
ROLLBACK;
-- step
-- fails
INSERT INTO sites VALUES (8, -1, 1, 'B', 10.00, 3), (0, 2, -1, 'B', -1.50, 3), ('oops', 3, 1, 'B', 10.00, -1);
UPDATE notes SET nid = 2 WHERE nid = 4;
-- step
-- skip: v2, v3, v4, v6
DELETE FROM sites WHERE big = 3;
-- step
-- skip: v3, v4, v6
INSERT INTO sites VALUES (6, 1, 2, 'ab', 0.00, 3), (4, 0, 2, 'a', -1.50, 3), (3, 2, 1, 'B', 0.50, 3);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (3, 0, 2, 'a', TRUE);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (5, 2, 3, 'ab', 'B');
-- step
-- skip: v1, v5, v6
DELETE FROM stock WHERE ok = TRUE;
-- step
-- skip: v1, v2, v3, v4, v6
MERGE INTO sites USING (VALUES (CAST(4 AS int), CAST(0 AS int), CAST(2 AS int), CAST('B' AS text), CAST(-1.50 AS numeric(9, 2)), CAST(3 AS bigint)), (7, 1, 1, 'a', 10.00, 2)) AS new_rows(sid, k, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
-- skip: v1, v4, v5, v6
UPDATE notes SET w = 1 WHERE nid = 2;
-- step
WITH written1 AS (DELETE FROM notes WHERE nid = 1 RETURNING 1), written2 AS (DELETE FROM sites WHERE z = 2 RETURNING 1), written3 AS (DELETE FROM sites WHERE sid = 7 RETURNING 1), written4 AS (UPDATE sites SET k = 3, rent = 10.00 WHERE sid = 3 RETURNING 1), written5 AS (INSERT INTO stock VALUES (2, -1, 3, 'ab', FALSE), (3, 1, 1, 'ab', FALSE) RETURNING 1) DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v3, v4
UPDATE notes SET sid = sid + 1 WHERE nid = 5;
