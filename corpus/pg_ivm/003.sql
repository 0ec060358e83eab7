-- engine: pg_ivm
-- origin: grown
-- transitions: | from_null key_changed to_null | from_null key_changed to_null | from_null key_changed to_null | several_tables to_null | several_tables to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match |  |
-- setup
CREATE TABLE items (id int, k int, x int, n numeric(9, 2), PRIMARY KEY (id, k));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, body text);
INSERT INTO items VALUES (4, 2, -1, -1.50), (4, 4, 1, -1.50), (4, 6, 0, 0.00);
INSERT INTO stock VALUES (1, -1, 1, 1.0), (4, 1, 1, -1.5), (3, NULL, NULL, 0.5), (2, NULL, 2, 0.5);
INSERT INTO notes VALUES (4, 3, 3, 2, NULL), (1, 2, 4, 1, 'ab'), (3, 0, 6, 1, 'B');
-- view v2
SELECT DISTINCT k FROM stock AS r1;
-- view v3
SELECT stock.k, f, items.k AS c1, nid, u FROM stock FULL JOIN (notes RIGHT JOIN items ON u = items.k) ON stock.k = nid;
-- view v4
SELECT id, k, n FROM items AS r1;
-- view v5
WITH w1 AS (SELECT sid, w FROM notes) SELECT sid, w FROM w1;
-- view v6
SELECT * FROM stock;
-- step
-- skip: v2, v3, v4, v5
UPDATE stock SET k = 1, x = 3 WHERE id = 4;
-- step
-- skip: v2, v3, v5, v6
UPDATE items SET n = NULL WHERE id = 4 AND k = 2;
-- step
-- skip: v3, v5, v6
UPDATE items SET n = 0.00 WHERE id = 4 AND k = 2;
-- step
-- skip: v2, v6
UPDATE items SET k = 7 WHERE id = 4 AND k = 2;
-- step
-- skip: v2, v5
INSERT INTO items VALUES (4, 1, NULL, -1.50);
-- step
-- skip: v4, v5
-- refresh
UPDATE stock SET k = NULL WHERE f = 1.0;
-- step
-- skip: v2, v4, v5
BEGIN;
UPDATE stock SET f = 2.25 WHERE id = 3;
-- step
-- skip: v2, v4, v5
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v4, v6
SAVEPOINT p;
INSERT INTO notes VALUES (6, 2, 1, 1, 'B');
-- step
-- skip: v4, v5
INSERT INTO stock VALUES (5, 6, NULL, 1.0);
-- step
-- skip: v2, v4, v5
INSERT INTO stock VALUES (1, NULL, 1, -1.5), (6, 1, -1, 1.0) ON CONFLICT (id) DO UPDATE SET f = excluded.f;
-- step
ROLLBACK TO p;
UPDATE notes SET u = 1 WHERE nid BETWEEN 1 AND 3;
-- step
-- skip: v2, v4, v5, v6
COMMIT;
BEGIN;
UPDATE notes SET u = 4 WHERE nid = 1;
-- step
-- skip: v3, v4, v6
DELETE FROM notes WHERE u = 3;
-- step
-- refresh
ROLLBACK;
DELETE FROM stock;
-- step
-- skip: v2, v3, v4, v6
INSERT INTO notes VALUES (6, 3, 3, 2, NULL);
-- step
-- skip: v4, v5
INSERT INTO stock VALUES (2, 0, 3, 0.5);
-- step
-- skip: v2, v6
INSERT INTO notes VALUES (2, 3, 1, NULL, 'ab');
-- step
-- skip: v5, v6
INSERT INTO items VALUES (2, 8, 0, 0.50), (2, 3, NULL, 0.50);
-- step
-- skip: v2, v5
DELETE FROM items WHERE id = 2 AND k = 3;
-- step
-- skip: v2, v4, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- fails
INSERT INTO notes VALUES (1, 2, 1, 1, 'B'), (8, 0, 1, 2, 'a'), ('oops', 1, 6, NULL, 'a');
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(1 AS int), CAST(-1 AS int), CAST(-1.50 AS numeric(9, 2))), (9, 2, 2, NULL)) AS new_rows(id, k, x, n) ON items.id = new_rows.id AND items.k = new_rows.k WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.n);
-- step
-- skip: v5
DELETE FROM stock WHERE k = 0;
-- step
-- skip: v4, v5
INSERT INTO stock VALUES (2, 0, 3, 0.5);
