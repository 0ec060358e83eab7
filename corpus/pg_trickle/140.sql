-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match last_match | first_match last_match | first_match last_match several_tables |  | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE INDEX ON items (k);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
INSERT INTO items VALUES (2, 2, 2, 'b', '1995-01-31'), (5, 3, 2, 'B', '1995-03-01'), (1, 1, 1, 'b', '1995-03-01'), (7, 3, 2, 'a', '1995-01-31'), (8, 2, 1, 'B', '1995-03-01');
INSERT INTO stock VALUES (2, -1, 2, 2.25), (1, 3, 1, 1.0), (3, 1, 0, 0.5), (6, 0, 1, -1.5);
-- view v1 IMMEDIATE
SELECT id, k, f FROM stock AS r1 WHERE NOT EXISTS(SELECT 1 FROM items AS r2 WHERE id = r1.id AND x = r1.x);
-- step
BEGIN;
COPY items FROM STDIN (FORMAT csv);
-- copy: 6,-1,1,"ab",1995-01-31
-- copy: 3,3,1,"B",1995-03-01
-- drop: v1
ROLLBACK;
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (1, 1, 1, 'b', '1995-03-01');
-- step
INSERT INTO stock VALUES (8, 1, 3, 0.5), (7, 3, 2, 1.0), (4, 2, 1, 0.5), (5, -1, 2, 2.25);
DELETE FROM items WHERE id = 8;
UPDATE items SET x = 1;
-- step
UPDATE items SET d = '1995-01-31' WHERE d = '1995-03-01';
INSERT INTO stock VALUES (11, 2, 1, -1.5);
-- refresh
-- step
UPDATE items SET k = 3 WHERE id = 2;
UPDATE items SET k = 1 WHERE id = 7;
UPDATE items SET k = 1 WHERE id = 2;
INSERT INTO items VALUES (9, 2, 1, 'a', '1996-02-29');
INSERT INTO stock VALUES (9, 1, 1, 0.5);
UPDATE items SET x = 2 WHERE x = 1;
