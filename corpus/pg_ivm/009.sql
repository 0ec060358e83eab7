-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | first_match key_changed several_tables | first_match key_changed several_tables | to_null | last_match | last_match | last_match | last_match | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text, n numeric(9, 2));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, body text);
INSERT INTO items VALUES (3, 1, 'B', 0.50), (1, 1, 'B', 0.50), (6, 1, 'a', -1.50);
INSERT INTO sites VALUES (3, 1, NULL, NULL), (2, 3, 2, NULL), (5, NULL, -1, NULL), (4, -1, 3, 2);
INSERT INTO notes VALUES (1, 3, NULL, 'ab'), (2, 1, 0, 'a');
-- view v1
SELECT n FROM items WHERE s < 'b';
-- view v2
SELECT k, y FROM sites WHERE big IS NULL;
-- view v3
SELECT r1.nid, r1.u, r1.sid FROM notes AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE r2.sid = r1.sid);
-- view v4
SELECT count(*) AS c1 FROM items;
-- view v5
SELECT nid, body, y FROM notes JOIN sites ON notes.sid = k;
-- view v6
SELECT y, CAST(big AS text) AS c1 FROM sites;
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
UPDATE items SET s = s WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4
COPY sites FROM STDIN (FORMAT csv);
-- copy: -1,3,1,1
-- step
-- skip: v1, v2, v4, v6
UPDATE notes SET sid = NULL, body = 'B' WHERE nid = 1;
-- step
-- skip: v2, v3, v5, v6
COMMIT;
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v3, v6
UPDATE items SET k = 3 WHERE id = 6;
UPDATE items SET id = 5 WHERE id = 1;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE sites SET sid = 1 WHERE sid = 4;
-- step
-- skip: v1, v2, v3, v5
UPDATE sites SET y = NULL WHERE sid = 1;
-- step
-- skip: v1, v2, v3, v4
BEGIN;
INSERT INTO sites VALUES (7, 1, 2, 3), (4, NULL, -1, 3), (6, NULL, 1, 3), (9, NULL, 1, 1);
-- step
-- skip: v1, v2, v4, v5
SAVEPOINT p;
DELETE FROM sites WHERE sid = 9;
-- step
-- skip: v1, v4
DELETE FROM sites WHERE k = 1;
-- step
ROLLBACK TO p;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v3, v4
COMMIT;
DELETE FROM sites WHERE big IS NULL;
