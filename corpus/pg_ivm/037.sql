-- engine: pg_ivm
-- origin: grown
-- transitions: | several_tables | several_tables |  |  | rollback several_tables | rollback several_tables | rollback several_tables |  |  | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | to_null | first_match last_match | first_match last_match | first_match last_match rollback several_tables to_null | first_match last_match rollback several_tables to_null | first_match last_match rollback several_tables to_null | several_tables | several_tables | first_match last_match | first_match last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int, sid int, w int, tag text);
INSERT INTO items VALUES (3, 3, 3), (2, 0, 3), (1, 1, -1), (6, 1, 3);
INSERT INTO sites VALUES (NULL, 1, 1, 0, 'B', NULL, NULL), (4, NULL, 3, 1, 'a', 0.00, 2), (2, NULL, 3, -1, 'b', 2.25, 2), (3, 2, -1, 3, 'B', 10.00, 2), (NULL, 1, 1, 0, 'B', NULL, NULL);
INSERT INTO notes VALUES (3, 2, 1, 'B'), (2, 3, 1, 'a'), (2, 3, 1, 'a');
-- view v1
SELECT * FROM notes AS r1;
-- view v2
WITH w1 AS (SELECT r2.id, r2.x FROM items AS r2 WHERE r2.x = r2.id) SELECT r1.id, r1.x FROM w1 AS r1;
-- view v3
SELECT * FROM sites AS r1 WHERE r1.z < r1.k;
-- view v4
WITH w1 AS (SELECT sites.sid, sites.k, sites.y, sites.rent FROM sites) SELECT DISTINCT notes.sid, CAST(notes.nid AS text) AS c1, notes.w FROM notes WHERE EXISTS(SELECT 1 FROM w1 WHERE w1.k = notes.w);
-- view v5
SELECT * FROM items;
-- view v6
SELECT k, sum(big) AS c1, sum(rent) AS c2 FROM sites AS r1 GROUP BY k;
-- step
-- skip: v1, v2, v4, v5
INSERT INTO sites VALUES (9, 1, 2, 0, 'b', 0.00, 0);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO notes VALUES (2, 3, 1, 'ab');
-- step
-- skip: v2, v3, v4, v5
INSERT INTO sites VALUES (7, 1, 1, 2, 'a', 1.00, -1);
-- step
-- skip: v1, v2, v4, v5, v6
DELETE FROM sites WHERE sid IS NULL;
-- step
-- skip: v1, v2, v4
BEGIN;
INSERT INTO sites VALUES (4, 3, 0, 1, 'B', NULL, -1);
-- step
-- skip: v1, v2, v4, v6
COMMIT;
BEGIN;
WITH written1 AS (DELETE FROM sites WHERE sid = 9 RETURNING 1) DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO sites VALUES (2, 1, -1, 3, 'ab', 0.50, -1);
-- step
ROLLBACK;
UPDATE sites SET z = -1 WHERE sid = 4;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO notes VALUES (3, 2, 1, 'B');
-- step
-- skip: v2, v3, v5, v6
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v2, v5
BEGIN;
INSERT INTO sites VALUES (10, 1, -1, 0, 'a', 10.00, 2);
-- step
-- skip: v1, v2, v4, v5
DELETE FROM sites WHERE sid BETWEEN 4 AND 7;
-- step
ROLLBACK;
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v2, v3, v5, v6
INSERT INTO notes VALUES (3, 2, 1, 'B');
-- step
-- skip: v2, v3, v5, v6
UPDATE notes SET sid = NULL WHERE nid = 3;
-- step
-- skip: v2, v3, v6
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v2, v3, v5, v6
INSERT INTO notes VALUES (3, NULL, 1, 'B');
-- step
-- skip: v1, v2, v3, v4
BEGIN;
UPDATE items SET k = NULL WHERE id = 2;
-- step
-- skip: v2, v3, v5, v6
UPDATE notes SET w = 2 WHERE nid = 3;
-- step
ROLLBACK;
-- step
-- skip: v2, v3, v5
INSERT INTO notes VALUES (3, -1, 1, 'B');
-- step
-- skip: v1, v2, v4, v5
INSERT INTO sites VALUES (1, 1, 2, -1, 'B', -1.50, NULL);
-- step
-- skip: v3, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (3, 3, 3);
