-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | to_null |  | several_tables | several_tables |  | first_match last_match | first_match last_match | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, u int, body text);
INSERT INTO items VALUES (6, 1, 2, 'ab', 0.50), (1, NULL, 2, 'b', 1.00);
INSERT INTO stock VALUES (3, 0, 1, NULL, 2.25, FALSE), (4, 0, 1, 'b', 1.0, FALSE), (6, 0, 1, 'ab', -1.5, FALSE), (2, 0, -1, 'ab', -0.5, TRUE), (5, NULL, 2, 'B', NULL, TRUE);
INSERT INTO sites VALUES (2, 0, NULL), (5, NULL, 0), (2, 0, NULL);
INSERT INTO notes VALUES (2, 1, 3, NULL), (1, 1, 2, 'a'), (3, 3, -1, 'B'), (3, 1, NULL, 'B'), (5, 1, -1, 'a'), (1, 1, 2, 'a');
-- view v1
SELECT x, s, r3.k FROM stock AS r1 CROSS JOIN notes AS r2 JOIN sites AS r3 USING (k);
-- view v2
SELECT id, nid, x, s FROM stock CROSS JOIN notes WHERE id > 3;
-- view v3
SELECT DISTINCT stock.x, stock.s, notes.sid FROM stock CROSS JOIN notes WHERE EXISTS(SELECT 1 FROM sites WHERE ((sites.y IS NULL) OR (sites.k = 0)) AND sites.sid < notes.sid);
-- view v4
SELECT r1.id, r1.ok, r1.s, r2.id AS c1 FROM stock AS r1 JOIN items AS r2 USING (id);
-- view v5
SELECT body, count(k) AS c1 FROM stock AS r1 CROSS JOIN notes AS r2 WHERE f > CAST(0.5 AS float8) GROUP BY body;
-- view v6
SELECT DISTINCT id, x, s, n, x IS NOT NULL AS c1 FROM items;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO sites VALUES (2, 0, NULL);
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (1, NULL, 2, 'ab', 0.5, FALSE);
-- step
-- skip: v3, v4, v6
INSERT INTO notes VALUES (NULL, 3, 0, 'a');
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE items SET s = NULL WHERE id = 1;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (10, 1, 2, 'ab', 2.25, NULL);
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE items SET n = -1.50 WHERE id = 6;
-- step
-- skip: v5, v6
UPDATE stock SET s = 'a' WHERE id = 6;
-- step
-- skip: v3, v4, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v2, v3
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v2, v5
INSERT INTO items VALUES (1, NULL, 2, NULL, 0.00);
-- step
-- skip: v2, v4, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM sites WHERE sid = 2;
