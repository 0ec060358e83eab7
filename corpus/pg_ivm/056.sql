-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | to_null | to_null |  | last_match |  |  | first_match several_tables | first_match several_tables | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | first_match | first_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables |  |  | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | key_changed last_match several_tables to_null | key_changed several_tables | last_match | first_match | first_match | several_tables | several_tables | first_match several_tables to_null | first_match several_tables to_null | to_null |  | first_match from_null several_tables | first_match from_null several_tables | first_match last_match to_null | first_match last_match to_null | first_match several_tables | first_match several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date, items_extra uuid);
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), x int, s text, stock_extra jsonb);
CREATE TABLE sites (sid int PRIMARY KEY, k int CHECK (k <> -7), y int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int CHECK (sid <> -7), notes_extra bytea);
-- view v1
SELECT * FROM items AS r1;
-- view v2
SELECT id, k, d FROM items WHERE EXISTS(SELECT 1 FROM stock WHERE k = items.k AND id <> items.id);
-- view v5
SELECT r1.y, r1.city, r1.k, r2.nid FROM sites AS r1 FULL JOIN notes AS r2 ON r1.k = r2.nid;
-- view v6
SELECT r1.sid, r2.id, r1.k, r1.y, r1.city FROM sites AS r1 JOIN stock AS r2 ON r1.k <> r2.k;
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (1, -1, 2, 'ab', 0.00, '1995-01-31', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (4, -1, -1, 'a"b', '{"a": 1}');
-- step
-- skip: v1, v2, v6
INSERT INTO notes VALUES (4, -1, '');
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (1, 4, 2, 'a');
-- step
-- skip: v1, v2
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (1, 4, 2, '%');
-- step
-- skip: v5, v6
UPDATE items SET x = NULL WHERE x = 2;
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (1, 4, 2, NULL), (5, NULL, 3, '{a}') ON CONFLICT (sid) DO UPDATE SET city = excluded.city;
-- step
-- skip: v1, v2
-- suspend: v6
INSERT INTO sites VALUES (3, NULL, 3, '{a}');
-- step
-- skip: v1, v5, v6
-- resume: v6
UPDATE items SET d = d WHERE id = 1;
UPDATE stock SET k = 3;
-- step
-- skip: v2, v6
UPDATE items SET k = 0 WHERE id = 1;
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (-1, 3, -1, 'a"b', '{"a": 1}');
-- step
-- skip: v1, v2, v6
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v5, v6
UPDATE stock SET x = 4 WHERE id = -1;
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v1, v2, v5
UPDATE stock SET id = 1 WHERE id = 4;
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (-1, 1, 1, 'b', '[]');
-- step
-- skip: v2, v5
INSERT INTO stock VALUES (1, 3, 2, 'a ', '{"a": 1}');
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (-1, 2, NULL, 'B', 0.00, '1996-02-29', '00000000-0000-0000-0000-000000000001');
-- step
-- skip: v2
UPDATE sites SET k = NULL WHERE sid = 1;
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (2, -1, -1, 'b', '[]');
-- step
-- skip: v6
INSERT INTO notes VALUES (1, NULL, ''), (2, NULL, 'ab'), (3, NULL, ''), (5, NULL, NULL);
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (6, 2, 6, 'null', '{"a": 1}');
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET s = 'B' WHERE id BETWEEN -1 AND 1;
-- step
-- skip: v2, v6
INSERT INTO sites VALUES (3, NULL, 2, '{a}');
-- step
-- fails
INSERT INTO notes VALUES (8, 1, 'ab'), (9, 2, 'ab'), (3, NULL, '');
-- step
-- skip: v2, v5, v6
UPDATE items SET s = '$1' WHERE id = -1;
-- step
-- skip: v2, v6
UPDATE items SET s = NULL WHERE id = -1;
-- step
-- skip: v2, v5, v6
UPDATE items SET s = '{a}' WHERE id = -1;
-- step
-- skip: v2, v5, v6
UPDATE items SET s = 'NULL' WHERE id = -1;
-- step
-- skip: v2, v5, v6
UPDATE items SET s = 'o''k' WHERE id = -1;
-- step
-- skip: v5, v6
UPDATE items SET s = 'a' WHERE id = -1;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET s = 'a' WHERE id = -1;
-- step
-- skip: v2, v5, v6
UPDATE items SET s = 'NULL' WHERE id = -1;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (8, 2, 4, 'a', '{"a": 1}'), (4, 2, 0, ' ', '{"a": 1}');
-- step
-- skip: v1, v2
UPDATE stock SET x = NULL WHERE id = 6;
-- step
-- skip: v5, v6
UPDATE items SET d = NULL WHERE id = -1;
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET x = 2 WHERE id = 2;
-- step
-- skip: v1, v2, v5, v6
UPDATE items SET x = 2 WHERE id = 0;
INSERT INTO stock VALUES (9, NULL, 3, 'b', '{"a": 1}');
-- step
-- skip: v1, v2, v6
UPDATE sites SET sid = 7 WHERE sid = 3;
-- step
-- skip: v6
DELETE FROM items WHERE id = -1;
-- step
-- skip: v6
INSERT INTO items VALUES (1, 2, 3, 'ab', 10.00, '1995-03-01', NULL);
-- step
-- skip: v5, v6
INSERT INTO items VALUES (4, 1, 1, 'a ', 0.00, '1995-01-31', '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v2, v6
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v2, v6
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v2, v5, v6
UPDATE stock SET s = NULL WHERE id = 4;
UPDATE items SET x = x + 1 WHERE id = 4;
-- step
-- skip: v5, v6
INSERT INTO items VALUES (2, 1, 2, 'a', NULL, '1995-01-31', '00000000-0000-0000-0000-000000000001');
-- step
-- skip: v1, v2, v5
UPDATE stock SET x = NULL WHERE id = 1;
-- step
-- skip: v2, v5, v6
UPDATE items SET x = 0 WHERE x = 2;
-- step
-- skip: v1, v2
UPDATE stock SET s = '' WHERE id = -1;
UPDATE sites SET k = 3 WHERE sid = 1;
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (5, 1, 1, 'b');
-- step
-- skip: v5, v6
UPDATE items SET k = 3 WHERE k = 2;
-- step
-- skip: v5, v6
-- refresh
UPDATE items SET s = NULL WHERE id = 1;
-- step
-- skip: v5, v6
INSERT INTO items VALUES (7, NULL, 1, 'null', -1.50, '1995-01-31', '00000000-0000-0000-0000-000000000001'), (6, 3, -1, 'null', 10.00, NULL, '00000000-0000-0000-0000-000000000002');
-- step
-- skip: v1, v5
INSERT INTO stock VALUES (3, 1, -1, 'null', '[]');
-- step
-- skip: v1, v2, v6
INSERT INTO notes VALUES (7, -1, 'ab');
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (6, 7, 0, 'b');
-- step
-- skip: v1, v2, v6
UPDATE notes SET sid = 1 WHERE nid = 4;
UPDATE notes SET sid = 2 WHERE nid = 1;
