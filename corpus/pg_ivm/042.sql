-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables |  |  | to_null | last_match rollback several_tables | last_match rollback several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match |  |  | last_match | first_match | extreme_removed last_match |  |  | extreme_removed first_match last_match to_null | extreme_removed first_match last_match to_null | extreme_removed first_match last_match to_null | extreme_removed first_match last_match several_tables to_null | first_match last_match several_tables
-- setup
CREATE TABLE items (id int, k int, PRIMARY KEY (id, k));
CREATE TABLE stock (id int PRIMARY KEY, k int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (-1, -1), (0, 2), (2, 3);
INSERT INTO sites VALUES (1, 1, 2, 3, 'b', -1.50, 1), (3, 2, 3, 1, 'B', -1.50, 1), (4, 1, 1, 1, NULL, -1.50, NULL), (6, NULL, 2, 3, NULL, 10.00, 2);
INSERT INTO notes VALUES (2, 2);
-- view v1
SELECT r1.k, r1.city, r1.big, CASE WHEN ((r1.z = r1.sid) OR (r1.rent IN ((-1.50), 10.00))) THEN r1.city ELSE 'ab' END AS c1 FROM sites AS r1;
-- view v2
SELECT r1.k, r1.city, r1.big, r1.rent FROM sites AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE ((nullif(r2.y, (-1))) * 3) > (-1) AND r2.rent = r1.rent);
-- view v3
SELECT r1.rent, sum(r1.k) AS c2 FROM sites AS r1 GROUP BY r1.rent;
-- view v4
SELECT DISTINCT r1.k, r2.id FROM stock AS r1 JOIN items AS r2 ON r1.k = r2.k;
-- view v5
SELECT ok, k, sum(f) AS c2 FROM stock WHERE id = 1 GROUP BY ok, k;
-- view v6
SELECT r1.y, r1.k, max(r1.city) AS c1 FROM sites AS r1 JOIN notes AS r2 ON r1.big = r2.sid GROUP BY r1.y, r1.k;
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
DELETE FROM items WHERE k = -1;
-- step
-- skip: v3, v4, v5
UPDATE sites SET big = big + 1 WHERE k = 2;
-- step
-- skip: v3, v4, v6
COMMIT;
INSERT INTO notes VALUES (1, 2);
-- step
-- skip: v4, v5
INSERT INTO sites VALUES (5, -1, -2, 2, NULL, 10.00, 2);
-- step
-- skip: v4, v5
INSERT INTO sites VALUES (8, -1, -1, NULL, 'B', -1.50, 2);
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE notes SET sid = NULL WHERE nid = 2;
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
INSERT INTO stock VALUES (4, 0, 'b', 1.0, TRUE), (1, 0, 'b', 1.0, FALSE), (2, 0, 'B', 1.0, TRUE), (3, 0, 'B', 2.25, FALSE);
-- step
ROLLBACK;
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET sid = 1 WHERE nid = 2;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v4, v5, v6
DELETE FROM sites WHERE y = 3;
-- step
-- skip: v4, v5
INSERT INTO sites VALUES (7, 3, 2, 5, 'B', -1.50, NULL);
-- step
-- skip: v4, v5, v6
BEGIN;
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v1, v2, v3, v5, v6
COMMIT;
-- step
-- skip: v4, v6
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v4, v5, v6
INSERT INTO sites VALUES (2, 2, 3, 7, 'ab', -1.50, NULL), (3, -1, 3, 3, NULL, -1.50, 1);
-- step
-- skip: v4, v5, v6
DELETE FROM items WHERE k = 2;
DELETE FROM sites WHERE city = 'B';
-- step
-- skip: v4, v5, v6
BEGIN;
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v4, v5, v6
COMMIT;
-- step
-- skip: v4, v5, v6
BEGIN;
MERGE INTO sites USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST(2 AS int), CAST(3 AS int), CAST('ab' AS text), CAST(-1.50 AS numeric(9, 2)), CAST(1 AS bigint)), (5, 0, -1, 2, 'a', 1.00, 2)) AS new_rows(sid, k, y, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET city = new_rows.city WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
-- skip: v4, v6
UPDATE sites SET y = NULL, k = 1 WHERE sid = 2;
-- step
-- skip: v4, v5, v6
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v4, v5, v6
COMMIT;
DELETE FROM sites WHERE y = 1;
-- step
-- skip: v4, v5
WITH written1 AS (INSERT INTO sites VALUES (7, 2, -1, 1, 'B', -1.50, 1), (6, 2, NULL, -1, 'B', -1.50, 2) RETURNING 1) INSERT INTO notes VALUES (1, 3), (-1, 2);
