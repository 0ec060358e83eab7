-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | last_match | several_tables | several_tables | first_match | last_match several_tables | last_match several_tables | last_match several_tables | to_null | to_null | to_null | to_null | to_null |  |  | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | to_null | to_null | last_match to_null | last_match |  | last_match | last_match |  | several_tables | extreme_removed last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables to_null | first_match several_tables to_null | extreme_removed first_match from_null last_match to_null | extreme_removed first_match from_null last_match to_null | extreme_removed first_match from_null last_match to_null | first_match several_tables | first_match several_tables | from_null |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables |  |  |  | extreme_removed from_null last_match several_tables | extreme_removed from_null last_match several_tables | extreme_removed from_null last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (2, 0, 3, 'b'), (3, 2, -1, 'ab'), (4, 1, NULL, 'B');
INSERT INTO stock VALUES (3, 2, 3, 'a ', NULL), (-1, 2, -1, 'b', 0.5), (6, 2, 3, '%', 0.5), (0, 2, 1, 'a ', 1.0), (2, 2, 3, '$1', NULL), (2, 1, -1, 'b', -1.5), (6, 2, 3, '%', 0.5);
INSERT INTO sites VALUES (1, -1, 2), (5, NULL, 1);
INSERT INTO notes VALUES (2, 1, 0, 0, 'B', NULL), (5, 3, -1, 2, 'b', 'a'), (3, 1, -1, 2, 'B', NULL);
-- view v1
SELECT r1.id, r3.id AS r3_id, r4.id AS r4_id, r1.s, r4.x FROM items AS r1 JOIN (SELECT r2.id, r2.x FROM items AS r2) AS r3 USING (x) JOIN stock AS r4 ON r1.id = r4.id;
-- view v2
SELECT f, r2.k FROM stock AS r1 JOIN sites AS r2 ON r1.k = big;
-- view v3
SELECT sum(f) AS c1 FROM stock;
-- view v4
SELECT sid, w, tag, c1, u FROM notes AS r1 CROSS JOIN generate_series(1, 2) AS r2(c1) WHERE (w > 0) = FALSE AND EXISTS(SELECT 1 FROM stock AS r3 WHERE id = w AND id = u);
-- view v5
WITH w1 AS (SELECT k, s FROM (SELECT k, s FROM stock WHERE (x = id) = TRUE) AS r1) SELECT min(k) AS c1 FROM w1 WHERE (coalesce(s, 'ab') <> 'b') OR (k > 1);
-- view v6
SELECT sites.k, notes.w FROM sites CROSS JOIN notes;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE stock SET k = 1 WHERE id = 6;
-- step
-- skip: v1, v2, v5
INSERT INTO notes VALUES (6, 0, 0, 0, 'a"b', 'a');
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (0, 0, NULL, 'é', 1.0);
-- step
-- skip: v1, v4, v5, v6
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (9, 2, -1, '', 1.0);
-- step
-- skip: v1, v4, v5
INSERT INTO sites VALUES (2, 1, 2);
-- step
-- skip: v1, v3, v4, v5
INSERT INTO sites VALUES (4, 0, 0), (7, 1, 0), (6, 2, 0);
-- step
-- skip: v2, v3, v4, v6
DELETE FROM items WHERE s = 'b';
-- step
-- skip: v1, v3, v5
-- suspend: v4
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v2, v3, v4, v6
-- resume: v4
-- step
-- skip: v1, v3, v4, v5, v6
BEGIN;
UPDATE stock SET k = NULL WHERE x = -1;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE id = 9;
-- step
-- skip: v1, v2, v4, v5, v6
INSERT INTO stock VALUES (9, NULL, -1, '', 1.0);
-- step
-- skip: v1, v4, v5, v6
UPDATE stock SET f = NULL WHERE id = 6;
-- step
-- skip: v2, v3, v4, v5, v6
COMMIT;
-- step
-- skip: v1, v2, v3, v5
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v2, v3
INSERT INTO notes VALUES (2, 1, 0, 0, 'B', NULL);
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
UPDATE stock SET x = 3 WHERE id = 0;
INSERT INTO items VALUES (6, 3, 2, NULL), (1, 3, 3, NULL);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO stock VALUES (6, 3, 3, '$1', NULL);
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (3, 1, 6, 2, 'B', NULL);
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET k = NULL WHERE sid = 1;
-- step
-- skip: v2, v3, v5, v6
UPDATE stock SET s = NULL WHERE x = 3;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE stock SET s = 'é' WHERE id = 0;
UPDATE sites SET big = 1 WHERE sid BETWEEN 1 AND 5;
-- step
-- skip: v1, v2, v4, v6
-- refresh
-- step
-- fails
INSERT INTO sites VALUES (9, 2, NULL), (3, 2, 1), ('oops', 1, 1);
UPDATE stock SET id = id WHERE id = 9;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM notes WHERE w = 2;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE stock SET id = id + 1 WHERE id = 0;
-- step
-- skip: v1, v2, v3, v4, v5
COPY sites FROM STDIN (FORMAT csv);
-- copy: 2,1,
-- step
-- skip: v1, v4, v6
INSERT INTO stock VALUES (NULL, 1, 2, 'b', 2.25), (10, 1, 0, '', -1.5), (1, 1, NULL, NULL, 2.25), (9, 1, -1, 'b', -1.5);
-- step
-- skip: v2, v4, v6
UPDATE notes SET tag = '{a}' WHERE nid = 6;
UPDATE stock SET id = id WHERE id BETWEEN 9 AND 10;
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v1, v2, v3, v5
INSERT INTO sites VALUES (8, 2, -1);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO notes VALUES (1, 1, NULL, NULL, 'B', 'a');
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (4, 1, 2, 2, 'o''k', 'B'), (3, 1, 2, NULL, 'a', 'a'), (5, 1, 3, 10, 'a', 'b'), (6, 1, 10, NULL, ' ', 'b');
-- step
-- skip: v2, v3, v4, v6
INSERT INTO items VALUES (1, 2, -1, 'ab');
-- step
-- skip: v1, v4, v5, v6
UPDATE stock SET f = NULL WHERE f = 1.0;
-- step
-- skip: v1, v4, v5, v6
UPDATE stock SET f = 0.5, k = NULL WHERE id = 1;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO stock VALUES (0, 2, NULL, '$1', NULL);
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2, v4, v5, v6
UPDATE items SET x = 2 WHERE id = 3;
-- step
-- skip: v1, v2, v5
INSERT INTO notes VALUES (9, 0, 0, 0, '{a}', 'o''k');
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET k = 1 WHERE sid = 5;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE sites SET big = 1 WHERE sid BETWEEN 7 AND 8;
-- step
-- skip: v5, v6
WITH written1 AS (UPDATE stock SET id = 1 WHERE id = 0 RETURNING 1), written2 AS (INSERT INTO stock VALUES (NULL, 1, 2, NULL, -1.5) RETURNING 1), written3 AS (DELETE FROM items WHERE k = 1 RETURNING 1), written4 AS (UPDATE sites SET big = NULL WHERE sid = 5 RETURNING 1) INSERT INTO items VALUES (5, -1, 1, 'b'), (2, 3, NULL, 'a');
-- step
-- skip: v1, v3, v4, v5
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v4, v5
BEGIN;
UPDATE notes SET w = 3 WHERE nid = 4;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO stock VALUES (2, NULL, -1, 'B', 2.25);
-- step
-- refresh
ROLLBACK;
INSERT INTO stock VALUES (3, 2, -1, 'a"b', -1.5), (NULL, 1, 2, '%', 1.0), (NULL, NULL, 3, 'ab', 1.0), (11, 0, NULL, 'o''k', NULL);
-- step
-- skip: v1, v4, v6
UPDATE sites SET big = -1 WHERE sid = 8;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO items VALUES (6, 2, 2, 'ab');
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET k = -1 WHERE k IS NULL;
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET u = u WHERE nid = 5;
-- step
-- skip: v4, v5
WITH written1 AS (DELETE FROM stock WHERE id = 11 RETURNING 1), written2 AS (UPDATE stock SET s = '$1' WHERE k = 1 RETURNING 1), written3 AS (DELETE FROM sites RETURNING 1), written4 AS (UPDATE stock SET f = 2.25 WHERE id = 1 RETURNING 1) DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (10, 3, 9, NULL, ' ', 'b');
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO items VALUES (3, 1, -1, 'b');
-- step
-- skip: v2, v4, v5, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v4, v5, v6
BEGIN;
INSERT INTO stock VALUES (NULL, 1, 3, 'o''k', 2.25), (8, 3, NULL, 'a"b', 2.25), (3, 1, 2, 'NULL', 2.25), (13, 0, NULL, NULL, 2.25);
-- step
-- skip: v2, v5, v6
COMMIT;
