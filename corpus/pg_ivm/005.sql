-- engine: pg_ivm
-- origin: grown
-- transitions: extreme_removed last_match truncate |  |  | first_match last_match several_tables truncate | first_match last_match several_tables truncate | first_match
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date, items_extra timestamptz);
CREATE TABLE stock (id int, k int, x int, s text, stock_extra json);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, big bigint, sites_extra timestamptz);
CREATE TABLE notes (nid int, sid int, body text, notes_extra bytea);
INSERT INTO items VALUES (3, 0, 2, 'a', -1.50, '1995-03-01', 'infinity'), (1, 1, 2, 'ab', NULL, '1995-03-01', 'infinity'), (5, 2, -1, 'b', -1.50, '1996-02-29', 'infinity'), (2, 1, 2, 'B', 0.50, '1996-02-29', NULL), (5, 1, 2, 'b', -1.50, NULL, 'infinity'), (2, 1, 2, 'B', 0.50, '1996-02-29', NULL);
INSERT INTO stock VALUES (3, NULL, 2, 'B', '{"a": 1}'), (1, 2, 1, 'b', '{"a": 1}'), (3, NULL, 2, 'B', '{"a": 1}');
INSERT INTO sites VALUES (4, 2, 2, 1, 'ab', 2, '2001-02-03 04:05:06+00'), (1, 2, 0, 2, 'a', 1, 'infinity'), (2, 2, 0, 1, NULL, -1, NULL), (0, 2, 1, NULL, 'a', 2, 'infinity');
INSERT INTO notes VALUES (2, 2, 'ab', ''), (2, 2, 'ab', '');
-- view v1
SELECT r1.sid, r1.k, r1.city, r1.big, r2.k AS c1, r2.z FROM sites AS r1 JOIN sites AS r2 ON r1.y = r2.y AND r1.y = r2.y WHERE EXISTS(SELECT 1 FROM notes AS r3 WHERE r3.nid = r2.k AND r3.sid <> r2.z);
-- view v2
SELECT r1.k FROM items AS r1 WHERE (r1.d = DATE '1996-02-29') IS NOT NULL;
-- view v3
SELECT r1.k, r1.x, r1.n, r2.d FROM items AS r1 JOIN items AS r2 ON r1.x = r2.x AND r1.d = r2.d;
-- view v4
SELECT DISTINCT k, min(k) AS c1 FROM (SELECT k FROM sites) AS r2, notes WHERE k = nid GROUP BY k;
-- view v5
SELECT r1.x, sum(r1.k) AS c1 FROM items AS r1 WHERE r1.s IS DISTINCT FROM 'B' GROUP BY r1.x;
-- step
-- skip: v2, v3
TRUNCATE sites;
-- step
-- skip: v1, v4, v5
INSERT INTO items VALUES (2, 1, 2, 'B', 0.50, '1996-02-29', NULL);
-- step
-- skip: v1, v2, v4
UPDATE items SET x = -1 WHERE id = 1;
-- step
-- skip: v1, v4
TRUNCATE items;
-- step
-- skip: v1, v4
DELETE FROM stock;
INSERT INTO items VALUES (2, -1, 0, 'b', 0.50, '1995-01-31', '2001-02-03 04:05:06+00'), (2, 1, NULL, 'b', -1.50, '1996-02-29', 'infinity'), (1, 1, -1, 'b', 0.50, '1995-03-01', NULL), (NULL, 1, 0, NULL, 0.00, NULL, '2001-02-03 04:05:06+00');
-- step
-- skip: v1, v4
DELETE FROM items WHERE k = 1;
