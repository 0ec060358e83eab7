-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | several_tables | several_tables | several_tables | extreme_removed |  |  | several_tables | several_tables |  | several_tables | several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  |  | extreme_removed first_match several_tables | extreme_removed first_match several_tables | extreme_removed first_match several_tables |  |  | from_null |  |  | several_tables | several_tables | several_tables |  |  | last_match | extreme_removed from_null several_tables |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text);
INSERT INTO items VALUES (1, 1, 0, 'b', 0.00), (3, 2, 1, 'ab', 0.50), (2, 1, NULL, NULL, 1.00), (4, NULL, 1, 'a', 0.50);
INSERT INTO stock VALUES (NULL, 1, NULL, 'b', NULL, FALSE), (4, NULL, -1, NULL, 1.0, TRUE), (5, 0, NULL, 'ab', -1.5, FALSE), (6, 2, 1, 'a', 2.25, FALSE), (NULL, 1, NULL, 'b', NULL, FALSE);
INSERT INTO sites VALUES (4, NULL, NULL);
INSERT INTO notes VALUES (NULL, 0, 1, NULL, 'a'), (4, 1, 1, 0, 'a'), (1, 0, 1, 2, 'b'), (NULL, 3, 3, 3, NULL), (4, 1, 1, 0, 'a');
-- view v1
SELECT tag, avg((u + w)) AS c1 FROM notes GROUP BY tag;
-- view v3
SELECT notes.sid, stock.id FROM notes JOIN stock ON notes.nid = stock.id;
-- view v4
SELECT big FROM sites;
-- step
-- skip: v1, v3, v4
DELETE FROM items;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (4, -1, NULL, 'B', 10.00);
-- step
-- skip: v1, v3, v4
UPDATE items SET x = x + 1 WHERE id = 4;
DELETE FROM items WHERE k = -1;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (4, -1, NULL, 'B', 10.00);
DELETE FROM notes WHERE nid IS NULL;
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (NULL, 3, 2, NULL, -1.5, TRUE);
INSERT INTO sites VALUES (3, NULL, 2);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (6, 0, -1);
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 6;
INSERT INTO notes VALUES (NULL, -1, -1, -1, 'B');
-- step
-- skip: v4
INSERT INTO notes VALUES (NULL, 2, 1, -1, 'B'), (0, 1, 1, 1, NULL);
-- step
-- skip: v3, v4
UPDATE notes SET u = 3 WHERE nid = 4;
-- step
-- skip: v4
INSERT INTO notes VALUES (NULL, NULL, NULL, 0, NULL), (4, NULL, 3, 1, 'B'), (NULL, NULL, NULL, 0, 'ab'), (3, NULL, 1, 3, 'B');
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 4;
-- step
-- skip: v4
INSERT INTO items VALUES (1, 2, 3, 'a', 2.25);
UPDATE items SET x = -1 WHERE id = 1;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (1, 2, 1);
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (3, 3, 2, 'b', 10.00);
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v3
INSERT INTO items VALUES (6, 1, 0, 'a', 1.00), (4, 2, 0, 'ab', 1.00), (2, -1, 0, NULL, NULL);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (2, 3, 2);
-- step
-- skip: v3, v4
DELETE FROM notes WHERE nid = 0;
-- step
-- skip: v3, v4
UPDATE notes SET u = 0 WHERE nid = 4;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (8, 3, 0);
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v4
INSERT INTO stock VALUES (4, NULL, 1, 'ab', NULL, FALSE);
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v3, v4
UPDATE sites SET k = k WHERE sid = 1;
DELETE FROM items WHERE k = 2;
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (5, 2, 2, 'ab', 0.5, FALSE);
UPDATE items SET s = 'a' WHERE id = 2;
-- step
-- skip: v1, v3
DELETE FROM items WHERE s = 'a';
-- step
-- skip: v3, v4
INSERT INTO items VALUES (6, 1, 0, 'a', 1.00), (2, -1, 0, 'a', NULL);
-- step
-- skip: v1, v3
COPY sites FROM STDIN (FORMAT csv);
-- copy: 5,1,-1
-- step
-- skip: v1, v3
UPDATE items SET k = -1 WHERE id = 6;
-- step
-- skip: v1, v4
UPDATE items SET k = 2 WHERE s = 'a';
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (7, 2, -1, 'ab', 1.0, FALSE);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (8, 1, 2, 'ab', 0.5, FALSE);
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v3
WITH written AS (UPDATE stock SET s = 'a', x = 3 WHERE s = 'b' RETURNING 1) DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v3
DELETE FROM sites WHERE k = 0;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE k = 2;
INSERT INTO stock VALUES (5, 2, 2, 'ab', 0.5, FALSE), (7, 2, -1, 'ab', 1.0, FALSE);
-- step
-- skip: v1, v3
DELETE FROM stock WHERE f = 0.5;
