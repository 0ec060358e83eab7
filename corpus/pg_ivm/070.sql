-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | to_null | to_null | to_null | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE INDEX ON stock (id);
CREATE TABLE sites (sid int, k int, y int, z int);
CREATE INDEX ON sites (z);
CREATE TABLE notes (nid int, sid int, u int);
CREATE INDEX ON notes (sid);
INSERT INTO items VALUES (4, -1, 0, 'a', NULL, '1995-01-31'), (2, -1, 2, 'a', -1.50, '1995-01-31'), (1, -1, 2, 'B', 1.00, '1995-03-01'), (5, 0, 1, 'a', 10.00, '1996-02-29'), (7, -1, 1, 'a', 0.00, NULL), (3, NULL, 1, NULL, NULL, '1996-02-29');
INSERT INTO stock VALUES (2, -1, 1, 'a', NULL), (NULL, 1, NULL, 'ab', -1.5), (2, -1, 1, 'a', NULL);
INSERT INTO sites VALUES (1, -1, 3, 1), (NULL, 3, 3, 1), (1, 1, -1, NULL), (1, -1, 3, 1);
INSERT INTO notes VALUES (NULL, -1, 4), (2, -1, 4), (NULL, -1, 4);
-- view v1
SELECT k, nid FROM items AS r1 JOIN notes AS r2 ON id = u;
-- view v2
SELECT DISTINCT id, d FROM items;
-- view v3
SELECT id, k, n FROM (SELECT id, k, n FROM items AS r2 WHERE s < 'a') AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r3 WHERE sid = k);
-- view v4
SELECT r1.id, r1.s, r2.k, r1.x, r2.x AS c1 FROM stock AS r1 FULL JOIN items AS r2 ON r1.x = r2.x;
-- view v6
SELECT x, CAST(x AS text) AS c1 FROM stock;
-- step
-- skip: v1, v2, v3
UPDATE sites SET sid = 3 WHERE sid = 1;
-- refresh
INSERT INTO stock VALUES (2, -1, 2, 'B', 0.5);
-- step
-- skip: v1, v2, v3, v6
UPDATE items SET x = NULL WHERE id = 1;
-- step
-- skip: v6
INSERT INTO items VALUES (6, -1, 0, 'B', NULL, '1996-02-29');
-- step
-- skip: v3, v6
INSERT INTO items VALUES (9, 1, NULL, 'a', 0.50, '1996-02-29');
-- step
-- skip: v6
BEGIN;
DELETE FROM items WHERE k = -1;
-- step
-- skip: v1, v2, v3
DELETE FROM stock WHERE id = 2;
