-- engine: pg_ivm
-- origin: grown
-- transitions: | several_tables | several_tables |  | extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables | extreme_removed | extreme_removed |  |  |  | extreme_removed | extreme_removed |  |  |  |  |  |  | several_tables | several_tables |  |  | extreme_removed |  |  | several_tables | several_tables | first_match last_match | first_match last_match |  |  |  |  |  | several_tables | several_tables | several_tables | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
INSERT INTO items VALUES (2, 2, 2, 'a', 10.00), (5, 2, 1, 'b', 2.25), (6, 0, 0, 'ab', 10.00), (7, 0, 0, 'b', -1.50), (3, 2, 1, 'B', 0.50);
INSERT INTO stock VALUES (1, 2, 1, 'B'), (3, 3, 2, 'B'), (4, 3, -1, 'b');
INSERT INTO sites VALUES (2, 3, 2, -1.50), (3, 1, 0, 1.00), (5, 3, 2, -1.50);
CREATE FUNCTION sites_hook() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN UPDATE items SET k = 2 WHERE k = 1; RETURN NEW; END $$;
CREATE TRIGGER hook AFTER INSERT ON sites FOR EACH ROW EXECUTE FUNCTION sites_hook();
-- view v1
SELECT * FROM stock AS r1;
-- view v2
SELECT x, s, k FROM items AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE y = r1.k);
-- view v3
SELECT * FROM items;
-- view v4
SELECT k, max(id) AS c1 FROM stock GROUP BY k;
-- step
-- skip: v1, v3, v4
UPDATE stock SET s = s WHERE s = 'B';
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (6, 2, 2, 'a');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (1, 0, 2, 'a', 1.00);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (8, 0, 2, 'b', 0.00);
-- step
-- skip: v1, v4
BEGIN;
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (3, 2, 1, 'b', 0.50);
-- step
-- skip: v2, v3, v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v3
COMMIT;
-- step
-- skip: v2, v3
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (6, 2, 2, 'a');
-- step
-- skip: v1
DELETE FROM items WHERE id = 7;
-- step
-- skip: v2, v3, v4
UPDATE stock SET s = s WHERE id = 4;
UPDATE stock SET x = 1 WHERE x = 2;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (7, 1, 2, 'b', 2.25);
-- step
-- skip: v2
DELETE FROM stock WHERE k = 3;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (3, 3, 1, 'B'), (4, 3, -1, 'b');
-- step
-- skip: v2, v4
UPDATE stock SET s = 'B' WHERE s = 'b';
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (2, 1, -1, 'ab');
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2, v3
COPY stock FROM STDIN (FORMAT csv);
-- copy: 8,-1,3,"ab"
-- step
-- skip: v2
INSERT INTO stock VALUES (7, 1, 3, 'b');
-- step
-- skip: v1
INSERT INTO items VALUES (5, 2, 2, 'ab', 0.00);
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (5, 2, 1, 'a');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (10, 0, 0, 'ab', 10.00);
-- step
-- skip: v2, v3, v4
UPDATE stock SET x = -1 WHERE id = 8;
-- step
-- skip: v1
INSERT INTO items VALUES (11, 2, -1, 'B', -1.50);
-- step
-- skip: v2, v4
UPDATE items SET k = k WHERE id = 6;
-- refresh
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v4
UPDATE items SET k = 1 WHERE id = 8;
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (1, 3, 2, 10.00);
-- step
-- skip: v1, v2, v4
UPDATE sites SET k = 2 WHERE sid = 3;
INSERT INTO sites VALUES (6, -1, 0, -1.50);
-- step
-- skip: v2, v4
UPDATE stock SET k = 2 WHERE id = 3;
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE y = 0;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (3, 2, 0, 1.00), (6, -1, 0, -1.50);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (9, 2, 1, 'a', 1.00);
-- step
-- skip: v2, v3, v4
UPDATE stock SET s = 'b', x = 2 WHERE id = 5;
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 9;
-- step
-- skip: v2
INSERT INTO stock VALUES (9, 0, 1, 'a');
-- step
-- skip: v2, v3, v4
INSERT INTO sites VALUES (4, -1, 2, -1.50), (7, 2, 2, 0.00), (0, 3, 2, 0.00), (8, 1, 2, 0.00);
UPDATE stock SET s = 'B', x = 0 WHERE id BETWEEN 3 AND 9;
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 10;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (10, 0, 0, 'ab', 10.00);
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (1, 2, 0, 'B'), (-1, 2, 2, 'ab'), (4, 2, 3, 'b'), (2, 2, 1, 'B');
