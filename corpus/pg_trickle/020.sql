-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables |  | key_changed | key_changed | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null last_match several_tables to_null |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
INSERT INTO items VALUES (4, 2, 3, 'a', 2.25, '1995-01-31'), (3, 2, 0, 'ab', 1.00, '1996-02-29'), (6, 1, 3, 'B', 2.25, '1996-02-29'), (5, 2, -1, 'B', 0.00, NULL);
INSERT INTO stock VALUES (3, 2, NULL, 'b', FALSE), (2, 2, 1, 'B', FALSE), (6, 2, 1, 'b', FALSE), (4, 2, NULL, 'B', FALSE);
-- view v1 IMMEDIATE
SELECT id, x, s, n FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE k = r1.k AND k = r1.k) OR s > 'B';
-- step
INSERT INTO items VALUES (8, 2, 1, 'ab', 10.00, '1995-01-31');
-- step
INSERT INTO stock VALUES (7, 2, 3, 'ab', TRUE);
DELETE FROM items WHERE id = 8;
-- step
INSERT INTO items VALUES (8, 2, 1, 'ab', 10.00, '1995-01-31');
-- step
UPDATE items SET id = 9 WHERE id = 4;
-- step
UPDATE items SET n = 2.25 WHERE id = 3;
-- step
UPDATE items SET n = NULL WHERE id = 9;
-- step
UPDATE items SET n = 1.00 WHERE id = 9;
-- step
UPDATE items SET n = -1.50 WHERE id = 9;
-- step
INSERT INTO items VALUES (7, 1, -1, 'b', 10.00, '1995-03-01');
-- step
INSERT INTO stock VALUES (5, 1, 2, 'b', TRUE);
-- step
UPDATE stock SET s = NULL WHERE id = 2;
DELETE FROM stock WHERE k = 1;
-- step
DELETE FROM items WHERE id = 3;
