-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match last_match several_tables truncate | first_match |  | first_match several_tables | first_match
-- setup
CREATE TABLE items (id int, k int, s text);
CREATE TABLE stock (id int, k int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, rent numeric(9, 2));
CREATE TABLE notes (sid int);
INSERT INTO items VALUES (4, 3, 'b'), (2, 3, NULL), (2, NULL, NULL);
INSERT INTO stock VALUES (2, 1, -1.5, FALSE), (5, 1, 1.0, TRUE), (4, -1, 1.0, FALSE), (5, 3, -1.5, TRUE), (3, NULL, NULL, FALSE), (4, -1, 1.0, FALSE);
INSERT INTO sites VALUES (3, 3, 0.00);
INSERT INTO notes VALUES (3), (3), (3), (3);
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.f, dense_rank() OVER (ORDER BY r1.id DESC) AS c1 FROM stock AS r1 WHERE NOT EXISTS(SELECT 1 FROM items AS r2 WHERE r2.id = r1.id AND r2.k <> r1.k);
-- step
-- skip: v1
INSERT INTO items VALUES (1, 3, 'B');
-- step
BEGIN;
TRUNCATE items;
SAVEPOINT p;
INSERT INTO notes VALUES (3);
INSERT INTO items VALUES (1, 3, 'b');
UPDATE items SET k = k WHERE id = 1;
ROLLBACK TO p;
DELETE FROM stock WHERE f = -1.5;
COMMIT;
-- step
INSERT INTO items VALUES (4, 3, 'a');
-- step
-- fails
INSERT INTO items VALUES (2, NULL, 'ab'), (2, 3, 'a'), ('oops', NULL, NULL);
INSERT INTO stock VALUES (2, -1, 2.25, TRUE), (6, 2, 2.25, TRUE), (8, 1, 0.5, FALSE);
-- step
-- skip: v1
INSERT INTO sites VALUES (4, 4, 2.25);
INSERT INTO notes VALUES (4);
INSERT INTO items VALUES (1, 4, 'a');
-- step
UPDATE items SET id = 2 WHERE id = 1;
