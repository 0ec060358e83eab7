-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match | several_tables | several_tables | first_match | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match several_tables to_null | first_match several_tables to_null | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | several_tables | several_tables | several_tables |  | first_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  | last_match truncate | last_match truncate | last_match truncate |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text, body text);
INSERT INTO items VALUES (1, 1, -1, NULL, 0.50), (2, 1, 2, 'B', NULL), (NULL, 0, 1, NULL, 1.00), (1, 1, 2, 'a', 0.50), (3, 1, 1, 'a', 10.00), (7, 1, 3, 'ab', -1.50);
INSERT INTO stock VALUES (2, 2, 1, 'a', FALSE), (0, 2, 1, 'a', NULL), (NULL, 3, 3, 'ab', FALSE), (4, 0, -1, NULL, TRUE), (2, 2, 1, 'a', FALSE);
INSERT INTO sites VALUES (3, 1, 0, 2.25, 0), (5, 1, 2, NULL, NULL), (NULL, 2, 1, -1.50, 1);
INSERT INTO notes VALUES (4, -1, 0, 'a', 'ab'), (5, -1, 1, 'a', 'B');
-- view v1
SELECT items.n, r3.y FROM items, (SELECT sites.sid, sites.k, sites.y, sites.rent FROM sites) AS r3 WHERE items.k = r3.k;
-- view v2
SELECT r1.id, r2.sid AS r2_sid, r3.nid, r1.k, r3.sid, r2.y, r1.s, r3.tag FROM stock AS r1 JOIN sites AS r2 ON r1.id = r2.y FULL JOIN notes AS r3 ON r1.s = r3.tag;
-- view v3
SELECT stock.id, stock.ok, items.id AS c1 FROM stock LEFT JOIN items ON stock.id = items.id;
-- view v4
SELECT nid, sid, tag, body, CAST(u AS bigint) AS c1, k FROM notes AS r1 CROSS JOIN stock AS r2;
-- view v5
SELECT id, k FROM items WHERE ((id < x) <> FALSE) <> FALSE;
-- step
-- skip: v2, v3, v4
UPDATE items SET k = 2 WHERE k = 1;
-- step
-- skip: v2, v3, v4, v5
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (3, NULL, 1, 'a', TRUE);
-- step
-- skip: v2, v4, v5
INSERT INTO items VALUES (2, 1, 0, 'ab', 2.25);
-- step
-- skip: v3, v4, v5
INSERT INTO sites VALUES (4, 0, 0, 2.25, 1);
-- step
-- skip: v3
INSERT INTO notes VALUES (6, -1, NULL, 'a', 'b');
-- step
-- skip: v1, v5
WITH written1 AS (DELETE FROM stock WHERE x = 3 RETURNING 1), written2 AS (INSERT INTO stock VALUES (8, 1, 0, 'a', FALSE) RETURNING 1), written3 AS (INSERT INTO stock VALUES (5, 3, 1, 'a', TRUE), (0, 1, NULL, 'ab', FALSE) RETURNING 1) DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v4, v5
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v5
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v3
INSERT INTO notes VALUES (2, NULL, 1, NULL, 'a');
-- step
-- skip: v2, v3, v5
INSERT INTO sites VALUES (6, 0, 1, 2.25, 2);
-- step
-- skip: v4, v5
INSERT INTO items VALUES (5, 0, 2, 'ab', 10.00);
-- step
-- skip: v1, v2, v3
UPDATE items SET x = 2 WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5
UPDATE sites SET rent = 0.50 WHERE sid BETWEEN 5 AND 6;
INSERT INTO items VALUES (2, 2, 2, 'b', 0.50), (6, 2, 2, 'b', 0.00);
-- step
-- skip: v1
UPDATE stock SET id = 1 WHERE id = 8;
-- step
-- skip: v1, v2, v3, v5
UPDATE notes SET body = NULL WHERE nid = 4;
-- step
-- skip: v2, v4
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v2, v4
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v2, v4, v5
UPDATE stock SET ok = FALSE WHERE id = 4;
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v5
INSERT INTO items VALUES (3, -1, NULL, NULL, 2.25);
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (6, 2, 1, 10.00, 1);
-- step
-- skip: v3, v4, v5
DELETE FROM items WHERE id = 8;
INSERT INTO items VALUES (9, 2, 2, 'ab', 0.50);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO items VALUES (4, 2, 0, 'ab', 2.25);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO sites VALUES (6, 2, NULL, NULL, 2);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO items VALUES (2, 2, NULL, 'a', 2.25);
-- step
-- skip: v2, v3, v4
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (6, -1, 0, 'a', NULL), (5, -1, 2, 'ab', FALSE), (NULL, 0, 2, 'ab', FALSE), (7, NULL, 2, 'ab', NULL);
-- step
-- skip: v1, v5
INSERT INTO stock VALUES (0, 2, 1, 'a', TRUE), (NULL, NULL, NULL, 'a', FALSE), (0, NULL, 1, 'ab', FALSE), (3, 1, 3, 'ab', FALSE);
-- step
-- skip: v2, v3, v4, v5
DELETE FROM items WHERE id = 9;
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (6, NULL, NULL, 'a', TRUE);
-- step
-- skip: v1, v2, v4, v5
INSERT INTO items VALUES (6, 3, 0, NULL, -1.50);
-- step
-- fails
INSERT INTO notes VALUES (8, 2, NULL, 'B', 'ab'), (0, NULL, 2, 'ab', 'ab'), (NULL, 2, 3, 'ab', 'ab');
INSERT INTO stock VALUES (5, 3, 2, 'b', FALSE);
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET k = -1 WHERE id = 5;
-- step
-- skip: v2, v4
BEGIN;
DELETE FROM items WHERE id = 6;
-- step
-- skip: v2, v4, v5
TRUNCATE items;
-- step
-- skip: v2, v4, v5
COMMIT;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET sid = 1 WHERE sid = 4;
