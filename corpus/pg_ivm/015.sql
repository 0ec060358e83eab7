-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | last_match | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match | first_match last_match |  | to_null |  |  | last_match | first_match several_tables | first_match several_tables |  |  | first_match last_match several_tables | first_match last_match several_tables |  | first_match last_match several_tables truncate | first_match last_match several_tables truncate | first_match last_match several_tables truncate | last_match |  | to_null |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE INDEX ON sites (rent);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, body text);
INSERT INTO items VALUES (2, 0, NULL, 'ab', 10.00, '1996-02-29'), (3, NULL, 3, 'a', -1.50, '1996-02-29'), (1, 3, NULL, 'b', 10.00, '1995-01-31'), (6, 0, -1, 'b', 0.50, '1995-03-01'), (7, 1, NULL, 'ab', 0.50, '1995-03-01');
INSERT INTO stock VALUES (3, NULL, 2, 'ab', TRUE), (1, 0, 0, 'b', TRUE), (4, 2, 3, 'a', NULL);
INSERT INTO sites VALUES (4, 3, 1, 1, 'a', 2.25, 0), (1, 3, 3, 2, NULL, 10.00, 1);
INSERT INTO notes VALUES (2, 1, NULL), (5, 2, 'ab'), (3, NULL, 'b');
-- view v1
SELECT DISTINCT n, sum(abs(x)) AS c1, count(k) AS c2 FROM items GROUP BY n;
-- view v2
SELECT DISTINCT r1.k, r1.s <> 'a' AS c1, r2.z FROM items AS r1 CROSS JOIN sites AS r2 WHERE r2.big < r1.k;
-- view v3
SELECT sid, k, y, rent, CASE WHEN z <> 0 THEN 6 / z END AS c1 FROM sites;
-- view v4
WITH w1 AS (SELECT k FROM sites AS r2) SELECT r1.k * 2 AS k, s <> 'a' AS c1, x FROM items AS r1 WHERE EXISTS(SELECT 1 FROM w1 AS r3 WHERE k = x);
-- view v6
SELECT r1.k, count(r1.id) AS c1 FROM items AS r1 JOIN stock AS r2 ON r1.id = r2.x GROUP BY r1.k;
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (5, 2, 3, 1, NULL, 1.00, -1);
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO items VALUES (0, 0, NULL, 'ab', 10.00, '1996-02-29');
-- step
SAVEPOINT p;
UPDATE items SET s = 'B' WHERE id = 7;
ROLLBACK TO p;
UPDATE sites SET rent = NULL WHERE sid = 1;
-- step
-- skip: v1, v3, v6
COMMIT;
-- step
-- skip: v3, v4, v6
DELETE FROM items WHERE id = 7;
-- step
-- skip: v3, v4
BEGIN;
UPDATE items SET k = 2, n = 2.25 WHERE id = 2;
-- step
-- skip: v1, v2, v4
UPDATE stock SET x = 6, s = 'ab' WHERE id = 4;
-- step
-- skip: v3, v4
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1, v3, v4, v6
COMMIT;
-- step
-- skip: v1, v4, v6
UPDATE sites SET z = z + 2 WHERE sid = 4;
-- step
-- skip: v3, v4
DELETE FROM items WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (1, 3, 1, 'a', 10.00, '1996-02-29');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (7, NULL, 3, NULL, TRUE);
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO notes VALUES (6, 1, NULL);
-- step
-- skip: v1, v2, v4, v6
UPDATE sites SET rent = 0.50 WHERE sid = 4;
-- step
-- skip: v1, v6
BEGIN;
INSERT INTO sites VALUES (3, 1, 2, -1, 'B', 0.00, -1);
-- step
-- skip: v3
INSERT INTO items VALUES (5, 2, 1, 'a', 2.25, NULL);
-- step
-- skip: v1, v2, v4
SAVEPOINT p;
INSERT INTO sites VALUES (7, 2, 0, -1, 'a', 0.00, NULL), (2, 2, -1, 1, 'b', 10.00, 3);
-- step
-- skip: v1, v6
WITH written AS (DELETE FROM sites WHERE sid = 1 RETURNING 1) INSERT INTO sites VALUES (6, 2, 1, 0, 'B', 2.25, 3);
-- step
-- skip: v3, v6
RELEASE p;
INSERT INTO items VALUES (7, 7, 1, 'b', 1.00, NULL);
-- step
-- skip: v2, v3, v4, v6
COMMIT;
-- step
-- skip: v1, v4, v6
BEGIN;
MERGE INTO sites USING (VALUES (CAST(5 AS int), CAST(2 AS int), CAST(3 AS int), CAST(NULL AS int), CAST(NULL AS text), CAST(1.00 AS numeric(9, 2)), CAST(-1 AS bigint)), (8, NULL, 3, 1, 'b', NULL, 2)) AS new_rows(sid, k, y, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET z = new_rows.z WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
-- skip: v3
SAVEPOINT p;
COPY items FROM STDIN (FORMAT csv);
-- copy: 6,3,2,,-1.50,1995-03-01
-- copy: 2,,,"a",10.00,1995-03-01
-- copy: 0,2,2,"a",,1995-01-31
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (8, 0, 2, 'a', FALSE), (6, 0, 0, 'B', FALSE);
-- step
-- skip: v1, v4, v6
INSERT INTO sites VALUES (1, 8, 0, 1, 'B', 10.00, 1);
-- step
-- skip: v3, v6
INSERT INTO items VALUES (8, 8, 1, 'B', 2.25, '1995-03-01');
-- step
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE id = 7;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (11, 7, 2, 3, 'B', 0.50, 1);
-- step
-- skip: v1, v3, v4, v6
COMMIT;
-- step
-- skip: v1, v4, v6
INSERT INTO sites VALUES (9, 3, NULL, 2, NULL, 2.25, 2), (10, 3, NULL, -1, 'B', 2.25, 2), (12, 3, 1, NULL, 'ab', -1.50, 1);
-- step
-- skip: v2, v3, v6
UPDATE items SET x = 2 WHERE id = 3;
-- step
-- skip: v3
UPDATE sites SET big = NULL WHERE sid = 5;
INSERT INTO items VALUES (2, 7, 2, 'ab', -1.50, NULL);
-- step
-- skip: v1, v4
UPDATE sites SET big = big WHERE sid = 12;
DELETE FROM sites WHERE z = 1;
-- step
-- skip: v1, v4, v6
INSERT INTO sites VALUES (2, 2, -1, 1, 'b', 10.00, 3), (8, NULL, 3, 1, 'b', NULL, 2);
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v4, v6
UPDATE sites SET z = NULL WHERE z = 3;
-- step
-- skip: v1, v4, v6
INSERT INTO sites VALUES (15, 3, 1, NULL, NULL, 10.00, 2);
-- step
-- skip: v1, v2, v4, v6
-- refresh
-- step
-- skip: v1, v2, v4, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v6
INSERT INTO items VALUES (6, 3, 3, 'B', 10.00, NULL);
-- step
-- skip: v1, v2, v6
INSERT INTO sites VALUES (14, 3, 0, -1, 'ab', 2.25, NULL);
-- step
-- skip: v3, v6
UPDATE sites SET rent = rent WHERE sid = 15;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3, v6
INSERT INTO items VALUES (1, 3, 1, 'a', 10.00, '1996-02-29');
-- step
-- skip: v4, v6
DELETE FROM sites WHERE y = 1;
-- step
-- skip: v1, v2, v3, v4
UPDATE stock SET x = 1 WHERE id = 7;
-- step
-- skip: v3, v6
COPY items FROM STDIN (FORMAT csv);
-- copy: 4,-1,0,,-1.50,1995-01-31
-- copy: 9,2,1,,2.25,1996-02-29
-- copy: 7,7,3,,0.50,1995-01-31
-- step
TRUNCATE items;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v3
INSERT INTO items VALUES (2, 2, 2, 'B', -1.50, NULL);
-- step
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (6, NULL, -1, -1, 'a', 0.50, 2), (4, -1, -1, 1, 'a', 10.00, NULL);
-- step
-- skip: v1, v2, v4, v6
UPDATE sites SET k = NULL WHERE y = 2;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (10, 2, -1, 1, 'b', NULL, 2);
-- step
-- skip: v1, v3, v4, v6
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (1, 3, 3, 'B', NULL, '1996-02-29');
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (1, 2, 1, -1, 'B', 0.50, 2);
-- step
-- skip: v2, v3
INSERT INTO items VALUES (2, NULL, 2, 'B', 0.00, NULL);
-- step
-- skip: v1, v2, v4
UPDATE sites SET k = NULL WHERE sid = 4;
