-- engine: pg_trickle
-- origin: grown
-- transitions: | extreme_removed first_match from_null last_match | extreme_removed first_match last_match |  |  | last_match several_tables | first_match | from_null |  | several_tables to_null | extreme_removed to_null | last_match
-- setup
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.analyze_before_delta = 'off';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, rent numeric(9, 2));
INSERT INTO items VALUES (2, 1, 4, '1995-03-01'), (4, 2, 6, '1995-01-31'), (1, NULL, 7, NULL), (3, 1, 7, '1995-03-01');
INSERT INTO sites VALUES (1, 1, 1, 'a', 2.25), (4, 0, NULL, NULL, 0.00), (3, 3, 1, 'a', NULL), (6, NULL, 1, NULL, 0.50), (5, 3, -1, 'a', 0.50), (7, 2, NULL, 'b', 1.00), (8, 1, NULL, NULL, 0.00), (2, 1, 0, 'a', 0.00);
-- view v1 DIFFERENTIAL
SELECT r1.y, min(r1.rent) FILTER(WHERE r1.city LIKE 'a%') AS c1, count(r1.y) AS c2 FROM sites AS r1 GROUP BY r1.y;
-- step
UPDATE sites SET city = 'a', k = -1 WHERE sid = 7;
-- step
UPDATE items SET k = 1 WHERE id = 1;
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO sites VALUES (1, 1, 1, 'a', 2.25), (3, 3, 1, 'a', NULL), (6, NULL, 1, NULL, 0.50);
-- step
UPDATE items SET k = -1 WHERE k = 2;
-- step
WITH written AS (DELETE FROM sites WHERE sid = 5 RETURNING 1) INSERT INTO sites VALUES (9, NULL, 2, NULL, 2.25);
UPDATE sites SET k = 1 WHERE y IS NULL;
-- step
WITH written AS (INSERT INTO sites VALUES (5, -1, 1, 'a', 10.00) RETURNING 1) DELETE FROM items WHERE id = 2;
-- step
UPDATE items SET x = 9 WHERE id = 1;
-- step
MERGE INTO sites USING (VALUES (CAST(8 AS int), CAST(1 AS int), CAST(1 AS int), CAST(NULL AS text), CAST(0.00 AS numeric(9, 2))), (0, 3, 1, 'a', 10.00)) AS new_rows(sid, k, y, city, rent) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.city, new_rows.rent);
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 4;
INSERT INTO sites VALUES (4, 0, NULL, NULL, 0.00);
-- step
DELETE FROM sites WHERE sid = 2;
INSERT INTO sites VALUES (2, 1, 0, 'ab', 0.00);
DELETE FROM sites WHERE sid = 0;
UPDATE items SET k = NULL WHERE k = -1;
-- step
INSERT INTO sites VALUES (1, 1, 0, 'a', 2.25), (11, 0, 2, 'a', 2.25) ON CONFLICT (sid) DO UPDATE SET y = excluded.y;
INSERT INTO sites VALUES (12, 2, 3, 'ab', 0.00), (13, 2, 1, 'B', 0.00), (10, 1, 1, 'b', 0.00), (14, 3, 3, 'a', 0.00);
UPDATE sites SET rent = NULL WHERE sid = 5;
-- step
DELETE FROM sites WHERE city = 'a';
