-- engine: pg_trickle
-- origin: grown
-- transitions: first_match |  | first_match | first_match | first_match | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
INSERT INTO sites VALUES (3, 3, 1, -1, 'b', 1.00, 1), (1, 1, 1, 0, 'ab', 2.25, 2), (4, 3, 2, 0, 'ab', -1.50, -1), (6, 2, 1, NULL, 'ab', 2.25, NULL), (7, -1, 2, 3, NULL, 2.25, 3);
-- view v1 IMMEDIATE
SELECT r1.k, r1.y, r1.city FROM sites AS r1 WHERE r1.big >= ALL (SELECT r2.big FROM sites AS r2 WHERE r2.sid = r1.sid AND r2.z = r1.k);
-- step
MERGE INTO sites USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(2 AS int), CAST(0 AS int), CAST('b' AS text), CAST(-1.50 AS numeric(9, 2)), CAST(-1 AS bigint)), (9, -1, 3, 0, NULL, 2.25, NULL)) AS new_rows(sid, k, y, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET city = new_rows.city WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
DELETE FROM sites WHERE sid = 1;
-- step
INSERT INTO sites VALUES (1, 2, 1, 3, NULL, 2.25, 0);
-- step
DELETE FROM sites WHERE sid = 6;
-- step
INSERT INTO sites VALUES (6, 2, 1, NULL, 'ab', 2.25, NULL);
-- step
INSERT INTO sites VALUES (5, -1, 1, 2, 'ab', 0.50, -1);
