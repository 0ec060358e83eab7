-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: several_tables | first_match | first_match key_changed last_match rollback several_tables | first_match last_match | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (3, 1, 2, 'B', 2.25, '1995-01-31'), (4, 1, 0, 'ab', 0.00, '1995-01-31'), (6, 1, 2, 'B', 0.00, '1995-01-31'), (2, 1, 3, 'B', -1.50, '1995-03-01'), (8, 1, 1, 'ab', 0.50, '1995-03-01'), (7, 1, -1, 'B', -1.50, '1996-02-29');
INSERT INTO stock VALUES (1, 3, 1, 'B'), (5, 3, -1, 'B'), (6, 1, 1, 'B'), (2, 2, 1, 'B');
-- view v1 AUTO
SELECT items.id, items.k, items.s FROM items UNION SELECT stock.k AS id, stock.x AS k, stock.s FROM stock;
-- view v2 AUTO
SELECT r1.id, r1.x, r1.d FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2);
-- step
INSERT INTO stock VALUES (8, 2, -1, 'B');
INSERT INTO items VALUES (9, 1, 3, 'B', -1.50, '1995-03-01');
-- step
-- skip: v2
INSERT INTO stock SELECT g % 1000000, g % 17, g % 21, 'B' FROM generate_series(1000, 1199) AS numbers(g);
-- step
BEGIN;
INSERT INTO stock VALUES (192, 2, 2, 'B');
DELETE FROM stock WHERE k = 2;
-- refresh
ROLLBACK;
UPDATE items SET id = 10 WHERE id = 2;
-- step
INSERT INTO items VALUES (5, 1, 0, 'ab', 1.00, '1995-03-01'), (2, 11, 3, 'ab', 1.00, '1996-02-29'), (1, 1, 1, 'b', 0.50, '1995-01-31'), (0, 10, 1, 'B', 10.00, '1995-03-01');
DELETE FROM items WHERE id = 10;
INSERT INTO items VALUES (13, 8, 1, 'B', 0.50, '1996-02-29');
-- step
-- skip: v2
UPDATE stock SET s = 'ab' WHERE id = 1050;
