-- engine: turso
-- origin: grown
-- transitions: first_match | first_match | first_match | first_match | first_match | first_match | first_match | first_match |  |  |  | first_match |  |  |  |  | first_match | first_match | first_match | first_match | first_match |  |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (3, 0, 0, 'ab', 10.00), (4, 3, 0, 'a', 10.00), (-1, 1, 0, 'b', 1.00), (5, 3, 0, 'b', 2.25), (3, -1, 0, 'a', 0.50), (7, 3, 0, 'a', 10.00), (5, 3, 0, 'B', 0.50), (3, 3, 0, 'ab', 2.25), (3, -1, 0, 'a', 0.50);
-- view v1
SELECT id, n, s < 'B' AS c1 FROM items AS r1;
-- step
UPDATE items SET k = 3 WHERE k = 0;
INSERT INTO items VALUES (6, 2, 1, 'b', 1.00);
-- step
UPDATE items SET k = 3 WHERE id = -1;
UPDATE items SET k = 2 WHERE id = -1;
DELETE FROM items WHERE id = 3;
-- step
DELETE FROM items WHERE id = 6;
-- step
INSERT INTO items VALUES (6, 2, 1, 'b', 1.00);
-- step
DELETE FROM items WHERE id = 4;
-- step
INSERT INTO items VALUES (2, 1, -1, 'ab', -1.50);
-- step
INSERT INTO items VALUES (5, 0, 2, 'B', 2.25);
-- step
INSERT INTO items VALUES (2, 3, -1, 'a', 0.50);
-- step
INSERT INTO items VALUES (6, 2, -1, 'a', 0.00);
-- step
DELETE FROM items WHERE id = 2;
-- step
INSERT INTO items VALUES (2, 1, -1, 'ab', -1.50), (2, 3, -1, 'a', 0.50);
-- step
INSERT INTO items VALUES (4, 2, 3, 'ab', 2.25);
-- step
UPDATE items SET x = x WHERE id = 7;
BEGIN;
DELETE FROM items WHERE x = 0;
-- step
SAVEPOINT p;
INSERT INTO items VALUES (6, 3, 1, 'B', 1.00), (8, 1, 1, 'ab', 1.00);
-- step
RELEASE p;
INSERT INTO items VALUES (5, 2, 2, 'B', 0.00);
-- step
COMMIT;
DELETE FROM items WHERE id = 5;
-- step
INSERT INTO items VALUES (6, 2, -1, 'a', 0.00);
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 2;
-- step
INSERT INTO items VALUES (3, 2, 0, 'a', 0.00);
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (6, 2, 1, 'b', 1.00), (6, 2, -1, 'a', 0.00), (2, 2, -1, 'ab', -1.50), (2, 2, -1, 'a', 0.50), (4, 2, 3, 'ab', 2.25), (6, 2, -1, 'a', 0.00), (3, 2, 0, 'a', 0.00);
-- step
UPDATE items SET id = 4 WHERE id = 6;
-- step
INSERT INTO items VALUES (4, 1, 3, 'a', 0.00);
-- step
UPDATE items SET id = -1 WHERE id = 8;
