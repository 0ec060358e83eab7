-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | last_match several_tables | last_match several_tables | last_match | last_match |  | key_changed | key_changed | key_changed | key_changed |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE notes (nid int PRIMARY KEY, u int, tag text);
INSERT INTO stock VALUES (2, 3, 2, 'b', TRUE), (1, -1, 3, 'b', TRUE), (4, -1, 2, 'a', FALSE);
INSERT INTO notes VALUES (3, 3, NULL);
-- view v1
SELECT k, n, d, x, u FROM items AS r1 FULL JOIN notes AS r2 ON x = u;
-- view v2
SELECT r1.id, r1.k, r1.x, r2.x AS c1 FROM stock AS r1 LEFT JOIN items AS r2 ON r1.x = r2.x;
-- view v3
SELECT id, k, ok, c1 FROM stock AS r1 CROSS JOIN generate_series(1, 2) AS r2(c1) WHERE c1 > 1;
-- view v4
SELECT id, k, x, greatest(id, k) AS c1 FROM items;
-- view v5
SELECT r1.k, r2.x FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x AND r1.id = r2.id;
-- step
-- skip: v3
INSERT INTO items VALUES (4, 3, 2, -1.50, '1995-01-31'), (2, 1, 2, NULL, '1996-02-29');
-- step
-- skip: v1, v4, v5
INSERT INTO stock VALUES (4, 3, 2, 'a', FALSE), (7, 2, 1, 'b', FALSE) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
-- skip: v3
DELETE FROM items WHERE id = 4;
-- step
-- skip: v3
BEGIN;
DELETE FROM items WHERE k = 1;
-- step
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (6, 2, 0, 'a', TRUE), (3, 1, 3, NULL, TRUE), (NULL, 2, NULL, 'b', TRUE);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v4, v5
BEGIN;
UPDATE stock SET x = 0, k = 1 WHERE id = 1;
-- step
-- skip: v1, v4, v5
UPDATE stock SET id = 3 WHERE id = 1;
-- step
-- skip: v1, v3, v4, v5
UPDATE stock SET s = 'B', ok = TRUE WHERE id = 8;
-- step
-- skip: v1, v2, v3, v4
COMMIT;
-- step
-- skip: v1, v4, v5
INSERT INTO stock VALUES (1, 2, 0, 'b', FALSE);
-- step
-- skip: v3, v4, v5
UPDATE notes SET u = 0 WHERE nid = 3;
