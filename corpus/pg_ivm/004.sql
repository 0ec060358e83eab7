-- engine: pg_ivm
-- origin: grown
-- transitions: last_match | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match rollback several_tables | last_match rollback several_tables | last_match rollback several_tables | last_match | first_match last_match | first_match last_match | key_changed last_match several_tables to_null | key_changed last_match several_tables to_null | key_changed last_match several_tables to_null | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables |  |  | first_match from_null several_tables to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (3, 4, 2, 'ab', -2.50, '1996-02-29'), (2, 1, 3, 'ab', 0.50, NULL), (6, 4, 4, 'ab', 0.00, '1995-01-31'), (1, 1, 4, 'ab', -1.50, '1995-01-31');
INSERT INTO stock VALUES (3, 1, 2, 'ab'), (2, 2, 2, 'B');
INSERT INTO sites VALUES (1, NULL, 1), (4, 3, 1);
INSERT INTO notes VALUES (4, 2);
-- view v2
SELECT avg(sid) AS c1 FROM (SELECT sid FROM notes) AS r2;
-- view v3
SELECT items.id % 2 AS id, s FROM items;
-- view v4
SELECT s FROM (SELECT s FROM items AS r3) AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE s = r1.s);
-- view v5
SELECT DISTINCT r1.nid, r1.sid FROM notes AS r1 WHERE EXISTS(SELECT * FROM items AS r2 WHERE r2.x > 1 AND r2.x = r1.nid);
-- view v6
SELECT r1.id, r1.x, r2.k, r2.id AS c1 FROM items AS r1 LEFT JOIN stock AS r2 ON r1.id = r2.id;
-- step
-- skip: v2, v3, v4
UPDATE items SET x = 1;
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET x = NULL WHERE id = 2;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO stock VALUES (1, 0, 3, NULL);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v3, v4, v5, v6
UPDATE items SET k = 1 WHERE id = 3;
-- step
-- skip: v5, v6
INSERT INTO notes VALUES (1, 3);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO notes VALUES (2, 3);
-- step
-- skip: v2
INSERT INTO items VALUES (4, 1, 2, 'B', -2.50, '1995-01-31');
-- step
BEGIN;
INSERT INTO items VALUES (5, 1, NULL, NULL, NULL, NULL), (9, 3, 2, NULL, NULL, '1996-02-29'), (8, 1, 1, 'ab', -1.50, '1996-02-29');
-- step
-- skip: v2, v3, v4, v6
DELETE FROM notes WHERE nid = 2;
-- step
-- refresh
ROLLBACK;
UPDATE items SET x = 0 WHERE id = 3;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2
DELETE FROM items WHERE x = 2;
-- step
-- skip: v2
INSERT INTO items VALUES (4, 1, 2, 'B', -2.50, '1995-01-31');
-- step
-- skip: v2, v3, v5
UPDATE sites SET k = k + 1 WHERE sid = 4;
UPDATE stock SET k = NULL, s = 'B' WHERE id = 3;
-- step
-- skip: v2, v3, v5, v6
UPDATE notes SET nid = 3 WHERE nid = 1;
-- step
-- skip: v2, v4
INSERT INTO items VALUES (5, 2, 2, NULL, 0.50, '1996-02-29');
-- step
-- skip: v2, v4, v5
BEGIN;
UPDATE items SET id = 8 WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE notes SET sid = sid WHERE nid = 2;
-- step
-- skip: v2, v5
INSERT INTO stock VALUES (7, 1, 1, 'b');
INSERT INTO items VALUES (7, NULL, 2, 'b', 0.00, '1995-03-01');
-- step
-- skip: v2, v4, v5, v6
COMMIT;
-- step
-- skip: v4, v6
UPDATE notes SET sid = 2 WHERE nid = 2;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO notes VALUES (5, 0);
-- step
-- skip: v2, v5
BEGIN;
INSERT INTO items VALUES (1, 2, 2, 'b', -2.50, '1995-03-01');
