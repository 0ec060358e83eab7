-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | last_match |  |  |  | first_match | last_match | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE INDEX ON stock (s);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text);
CREATE INDEX ON notes (tag);
INSERT INTO items VALUES (2, 1, 1, 'ab', '1996-02-29'), (3, 1, 1, 'a', '1996-02-29'), (5, 4, 0, 'ab', '1995-03-01'), (2, 4, 1, 'a', '1996-02-29');
INSERT INTO stock VALUES (1, 1, 1, 'a', 1.5), (5, 1, 2, 'ab', 1.0), (2, 1, 0, 'B', -1.5), (4, 2, -1, 'B', -0.5);
INSERT INTO sites VALUES (4, 1, 2, 'b', 0), (5, 2, 1, 'ab', 3), (3, 0, 2, 'b', 2), (6, 1, 5, 'a', 2);
INSERT INTO notes VALUES (4, 2, 0, 'b'), (0, 1, 2, 'b');
-- view v1
SELECT r1.k, r1.y, r1.city, r2.d, r2.id FROM sites AS r1 LEFT JOIN items AS r2 ON r1.y = r2.id;
-- view v2
SELECT nid, sid, w, tag FROM notes WHERE (sid > 0) OR (nid > 1);
-- view v3
SELECT sid, city, nullif(sid, 2) AS c1 FROM sites;
-- view v4
SELECT r1.x, r1.k, r2.k AS c1 FROM items AS r1 RIGHT JOIN items AS r2 ON r1.k = r2.k;
-- view v5
SELECT DISTINCT k FROM stock;
-- view v6
SELECT r1.id, r1.s, (CASE WHEN (r1.f <= CAST(0.5 AS float8)) THEN (coalesce(r1.f, CAST(2.25 AS float8))) ELSE r1.f END) + CAST(1.0 AS float8) AS f, r3.tag, r1.f AS c1 FROM stock AS r1 JOIN (items AS r2 JOIN notes AS r3 ON r2.k = r3.nid) ON r1.k <> r2.k;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE notes SET w = 1 WHERE nid = 0;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO sites VALUES (2, 1, 3, 'a', 3);
-- step
-- skip: v2, v3, v5, v6
INSERT INTO items VALUES (1, -1, 1, 'b', '1995-03-01');
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE items SET id = 7 WHERE id = 3;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE items SET s = 'b' WHERE id = 5;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET s = 'B' WHERE id = 5;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE items SET s = 'a' WHERE id = 5;
-- step
-- skip: v2, v3, v6
INSERT INTO items VALUES (6, 2, 1, 'ab', '1995-01-31'), (3, 2, 2, 'b', '1995-03-01');
-- step
-- skip: v2, v4, v5, v6
DELETE FROM sites;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE stock SET f = 0.5 WHERE id = 1;
-- step
-- skip: v1, v2, v3, v4, v5
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v4, v5
UPDATE notes SET tag = 'B' WHERE nid = 4;
