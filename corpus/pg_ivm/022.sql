-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match | first_match | first_match | first_match | first_match last_match | first_match last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match | first_match last_match rollback several_tables to_null | first_match last_match rollback several_tables to_null | first_match last_match rollback several_tables to_null | first_match last_match rollback several_tables to_null | first_match rollback | first_match rollback
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int, sid int, u int, tag text, body text);
INSERT INTO items VALUES (3, 1, 3, 'B', -1.50, '1995-03-01'), (3, 2, 2, 'a', 10.00, '1995-03-01'), (2, 3, 2, 'ab', 10.00, '1995-01-31'), (3, 3, 2, 'a', 10.00, '1996-02-29'), (1, 3, 5, 'b', 10.00, '1995-01-31'), (2, 5, 1, 'ab', 10.00, '1996-02-29'), (6, 0, 1, 'b', 10.00, '1996-02-29'), (3, 1, 3, 'B', -1.50, '1995-03-01');
INSERT INTO stock VALUES (4, 2, 2, 'B'), (3, 0, 3, 'b'), (6, 1, 3, 'B'), (4, 2, 2, 'B');
INSERT INTO sites VALUES (3, 1, 2, 3, 10.00, -1), (2, 3, 3, 2, 10.00, 0);
INSERT INTO notes VALUES (3, 1, 1, 'B', 'b'), (5, -1, 1, 'b', 'B'), (3, 1, 1, 'B', 'b');
-- view v1
SELECT items.k, items.s, items.n, sites.big, items.id FROM items JOIN sites ON items.id = sites.z WHERE EXISTS(SELECT 1 FROM notes WHERE NOT ((notes.u IS NULL)) AND notes.nid = items.id);
-- view v2
SELECT stock.k, stock.s, notes.u FROM stock JOIN notes ON stock.s <= notes.body;
-- view v3
SELECT x, sum(id) AS c1 FROM stock GROUP BY x;
-- view v5
SELECT r1.s, r1.n, r2.rent FROM items AS r1 LEFT JOIN sites AS r2 ON r1.n = r2.rent;
-- view v6
SELECT nid, sid, tag, body, d FROM notes JOIN items ON nid = x;
-- step
-- skip: v2, v6
INSERT INTO sites VALUES (5, 2, -1, 3, -1.50, 2);
-- step
-- skip: v3, v6
INSERT INTO items VALUES (3, -1, 1, 'ab', 2.25, '1996-02-29');
-- step
-- skip: v2, v3
DELETE FROM items WHERE x = 2;
-- step
-- skip: v2, v5, v6
UPDATE items SET id = 7 WHERE id BETWEEN 1 AND 3;
-- step
-- skip: v1, v3, v5
INSERT INTO notes VALUES (5, 2, 2, 'a', 'b');
-- step
-- skip: v1, v3
INSERT INTO items VALUES (4, 1, 5, 'b', -1.50, '1996-02-29');
-- step
-- skip: v1, v5, v6
BEGIN;
INSERT INTO stock VALUES (3, -1, 5, 'ab');
-- step
-- skip: v1, v5, v6
DELETE FROM stock WHERE s = 'B';
-- step
-- skip: v1, v3, v5, v6
UPDATE stock SET k = 1 WHERE x = 3;
-- step
-- skip: v1, v2, v5, v6
COMMIT;
-- step
-- skip: v3, v5
DELETE FROM notes WHERE u = 1;
-- step
-- skip: v1, v3, v5
INSERT INTO notes VALUES (3, 1, 1, 'B', 'b'), (5, -1, 1, 'b', 'B'), (3, 1, 1, 'B', 'b');
-- step
-- skip: v1, v2, v3
BEGIN;
INSERT INTO items VALUES (5, 1, 2, 'B', 0.00, '1995-03-01'), (10, 3, -1, 'b', 1.00, '1995-03-01');
-- step
-- skip: v1, v2, v3, v5
SAVEPOINT p;
UPDATE notes SET nid = nid + 1 WHERE nid BETWEEN 3 AND 5;
-- step
-- skip: v1, v2, v5, v6
-- refresh
RELEASE p;
UPDATE stock SET id = 6 WHERE id = 3;
-- step
-- skip: v5, v6
COMMIT;
UPDATE stock SET s = 'a' WHERE x = 5;
-- step
-- skip: v1, v3, v5, v6
UPDATE stock SET k = 2 WHERE id = 6;
-- step
-- skip: v1, v5, v6
COPY stock FROM STDIN (FORMAT csv);
-- copy: 6,1,4,"b"
-- copy: 2,2,2,"B"
-- step
-- skip: v1, v3, v5
BEGIN;
INSERT INTO notes VALUES (1, 3, 2, 'b', 'a');
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (6, 1, NULL, 'b', 'B');
-- step
-- skip: v1, v2, v3
DELETE FROM items WHERE id = 6;
-- step
-- refresh
ROLLBACK;
UPDATE notes SET u = NULL WHERE u = 2;
-- step
-- skip: v1, v3, v5, v6
BEGIN;
UPDATE sites SET z = 10 WHERE sid = 3;
-- step
ROLLBACK;
