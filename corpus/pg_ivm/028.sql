-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | last_match | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match several_tables |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (-1, NULL, 1, 'B', -1.50), (-1, 1, -1, 'b', 0.50), (-1, 3, -1, 'b', 0.00), (-1, NULL, 1, 'B', -1.50);
INSERT INTO stock VALUES (2, 3, 1, 'B', 0.5, FALSE), (2, 3, -1, 'b', 2.25, TRUE), (NULL, 3, 2, 'a', 1.0, TRUE), (3, 2, 3, 'a', 0.5, FALSE), (NULL, 3, 2, 'a', 1.0, TRUE);
INSERT INTO notes VALUES (4, 3, 2, NULL, 'b', 'b'), (3, 2, -1, 2, 'a', 'b'), (NULL, 3, NULL, 1, 'b', 'a'), (NULL, 3, NULL, 1, 'b', 'a');
-- view v1
SELECT r1.id, r1.k, CAST(r1.id AS bigint) AS c1 FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x;
-- view v2
SELECT r1.u, r1.tag, r1.nid FROM notes AS r1;
-- view v3
SELECT DISTINCT r1.id, r1.k, r1.f, r1.ok, r2.u, r2.w FROM stock AS r1 LEFT JOIN notes AS r2 ON r1.id = r2.w;
-- view v4
SELECT DISTINCT s, n, k * 0 AS c1, CASE WHEN (id = (-1)) THEN k ELSE 2 END AS c2 FROM items WHERE k <= 1;
-- view v5
SELECT r1.id, r1.k, r1.x, r1.s FROM stock AS r1 JOIN items AS r3 ON r1.k = r3.k WHERE EXISTS(SELECT 1 FROM notes AS r2 WHERE w = r1.x AND u <> r1.x);
-- view v6
SELECT DISTINCT items.id, items.k, body, stock.k AS c1, sid FROM items CROSS JOIN stock RIGHT JOIN notes ON stock.k = sid;
-- step
-- skip: v3
BEGIN;
DELETE FROM items WHERE id = -1;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (-1, 3, 1, NULL, 0.00);
-- step
-- skip: v2, v4, v5
INSERT INTO stock VALUES (1, NULL, 1, 'B', NULL, TRUE);
-- step
-- refresh
ROLLBACK;
UPDATE items SET n = 10.00 WHERE id = -1;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v4, v5
DELETE FROM notes WHERE w = 1;
-- step
-- skip: v3, v5
INSERT INTO notes VALUES (NULL, 3, NULL, 1, 'b', 'a'), (NULL, 3, NULL, 1, 'b', 'a');
-- step
-- skip: v2, v4, v5, v6
INSERT INTO stock VALUES (NULL, 1, -1, 'b', 2.25, FALSE);
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (0, 3, 2, NULL, NULL, 'a');
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE items SET s = 'b' WHERE id = -1;
UPDATE notes SET sid = 1 WHERE nid IS NULL;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET id = 2 WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE notes SET body = 'B' WHERE body = 'a';
