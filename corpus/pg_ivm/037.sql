-- engine: pg_ivm
-- origin: grown
-- transitions: last_match |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match |  | first_match |  |  |  | rollback several_tables | rollback several_tables | rollback several_tables | rollback several_tables | first_match | last_match | first_match last_match | first_match last_match |  | first_match last_match several_tables | first_match key_changed last_match rollback several_tables | key_changed rollback | last_match | truncate | truncate | several_tables | several_tables | several_tables | first_match | first_match last_match | first_match last_match |  | last_match | first_match | first_match | first_match |  |  | last_match |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (2, 0, 0, 'B'), (3, 1, 1, 'ab'), (2, 0, 0, 'B');
INSERT INTO stock VALUES (2, 0, -1, 'a', 2.25), (4, 3, 1, 'B', 0.5), (2, -1, 1, 'B', 1.0), (4, 3, 1, 'B', 0.5);
INSERT INTO sites VALUES (2, 1, 1), (0, 1, 2), (4, 3, 3), (0, 1, 2);
INSERT INTO notes VALUES (2, 2, 0, 2), (4, 2, -1, 2), (1, 1, -1, 0);
CREATE FUNCTION items_hook() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.k := coalesce(NEW.k, 2); RETURN NEW; END $$;
CREATE TRIGGER hook BEFORE INSERT OR UPDATE ON items FOR EACH ROW EXECUTE FUNCTION items_hook();
-- view v1
SELECT * FROM sites AS r1;
-- view v2
SELECT items.k FROM items JOIN stock ON items.x = stock.k AND items.k = stock.k WHERE NOT ((items.s = 'ab'));
-- view v3
SELECT r1.x, r1.s, r2.big, r1.id FROM stock AS r1 JOIN sites AS r2 ON r1.k = r2.sid;
-- view v4
SELECT k, x, s FROM stock;
-- view v5
SELECT u, w FROM notes WHERE u <= 1;
-- view v6
SELECT nid, w FROM notes AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r2);
-- step
-- skip: v1, v5, v6
UPDATE stock SET k = -1 WHERE id = 2;
-- step
-- skip: v1, v2, v4
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (1, 1, -1, 0);
-- step
-- skip: v1, v2, v3, v5, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v6
INSERT INTO stock VALUES (5, 4, -1, 'ab', -1.5);
-- step
-- skip: v2, v3, v4, v5
UPDATE sites SET big = 1 WHERE big = 2;
-- step
-- skip: v1, v2, v3, v4
UPDATE notes SET w = 1 WHERE nid = 4;
-- step
-- skip: v1, v2, v3, v5, v6
BEGIN;
INSERT INTO stock VALUES (5, 1, 2, 'a', 0.5);
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE notes SET u = 2 WHERE nid = 1;
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (0, 0, 1, 'ab', 1.0);
-- step
ROLLBACK;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (5, 4, -1, 'ab', -1.5);
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE notes SET u = 3 WHERE u = -1;
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET k = 1 WHERE k = -1;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (6, -1, 0, 1);
-- step
-- skip: v3, v6
DELETE FROM stock WHERE s = 'B';
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO stock VALUES (2, 1, 1, 'B', 1.0);
-- step
-- skip: v2, v3, v4, v6
BEGIN;
UPDATE notes SET u = 0 WHERE nid = 1;
-- step
-- skip: v2, v3, v4, v6
UPDATE notes SET u = 2 WHERE nid = 1;
-- step
-- skip: v1, v2, v3, v5, v6
DELETE FROM stock WHERE x = 1;
-- step
ROLLBACK;
-- step
-- skip: v4, v6
UPDATE sites SET sid = 1 WHERE sid = 0;
-- step
-- skip: v2, v5, v6
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE x = -1;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (5, 4, -1, 'ab', -1.5);
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (8, -1, 1, 3);
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (2, 1, 1, 'ab', 2.25), (1, 1, 2, 'ab', 0.5);
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET sid = sid + -1 WHERE nid = 4;
UPDATE items SET k = 2 WHERE id = 3;
BEGIN;
UPDATE notes SET nid = 5 WHERE nid = 1;
-- step
ROLLBACK;
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1, v2, v3, v4
UPDATE notes SET sid = 2 WHERE nid = 8;
DELETE FROM notes WHERE nid = 8;
-- step
-- skip: v1, v2, v3, v4
TRUNCATE notes;
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET s = 'B' WHERE id = 5;
-- step
-- skip: v1, v2, v5
UPDATE stock SET x = x + 1 WHERE id = 5;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO sites VALUES (4, 2, 2);
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (4, 2, 1, 'a', -1.5);
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE s = 'B';
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (5, 4, 0, 'B', -1.5);
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET x = 2 WHERE id = 5;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v5, v6
BEGIN;
INSERT INTO stock VALUES (1, 1, 1, 'ab', -1.5);
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (5, 3, 1), (2, 3, 1), ('oops', 2, 2);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v2, v5
UPDATE items SET s = 'ab' WHERE s = 'B';
INSERT INTO stock VALUES (5, 2, -1, 'b', -1.5);
-- step
-- skip: v1, v2, v3, v4, v5, v6
-- create: v6_6
SELECT nid, w FROM notes AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r2);
-- step
-- skip: v1, v2, v3, v5, v6, v6_6
INSERT INTO stock VALUES (5, 3, 0, 'ab', 1.0);
-- step
-- skip: v1, v2, v6
-- drop: v6_6
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (8, 2, 1);
