-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match from_null several_tables
-- setup
CREATE TABLE items (id int, k int, s text, d date);
CREATE TABLE stock (id int, k int, s text);
INSERT INTO items VALUES (3, 3, 'b', '1995-03-01'), (3, 3, 'ab', '1995-01-31'), (5, NULL, 'b', '1995-01-31');
INSERT INTO stock VALUES (1, 2, NULL), (1, 2, NULL), (3, 1, NULL), (3, 1, NULL), (1, 2, 'ab'), (5, 2, 'b'), (2, -1, 'B'), (1, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT id, k FROM stock AS r1 INTERSECT SELECT id, k FROM stock AS r2;
-- step
DELETE FROM items WHERE id = 3;
-- step
UPDATE items SET k = 3 WHERE id = 5;
DELETE FROM items WHERE id = 5;
INSERT INTO stock VALUES (10, 3, 'a');
