-- engine: pg_trickle
-- origin: grown
-- transitions: truncate |  | first_match rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text);
INSERT INTO items VALUES (2, 2147483647, 'ab'), (5, 2147483647, 'b'), (1, 2, 'a');
INSERT INTO stock VALUES (3, 2147483646, 'B'), (1, 2147483646, 'B'), (6, 2, NULL), (2, 2147483646, 'ab'), (4, 2147483646, 'ab'), (7, 2, 'B'), (10, 2147483646, 'ab'), (9, NULL, 'b');
-- view v2 DIFFERENTIAL
SELECT r1.k, r1.s FROM stock AS r1 UNION ALL SELECT r2.k, r2.s FROM items AS r2 WHERE ((r2.id IS NULL)) IS NOT TRUE;
-- step
BEGIN;
TRUNCATE stock;
COMMIT;
-- step
INSERT INTO items VALUES (7, 1, 'ab'), (-1, 2147483646, 'b'), (4, -2147483648, 'a'), (3, 1, NULL);
-- step
BEGIN;
INSERT INTO stock VALUES (4, 2, 'B');
ROLLBACK;
INSERT INTO items VALUES (10, 2147483647, 'ab');
INSERT INTO stock VALUES (2, 1, 'ab');
