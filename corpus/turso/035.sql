-- engine: turso
-- origin: grown
-- transitions: first_match to_null | first_match | first_match | first_match | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id integer PRIMARY KEY, k int, x int, s text, f float8);
INSERT INTO items VALUES (4, NULL, 2, 'ab', -2.50, '1995-03-01'), (2, 2, 0, 'ab', 0.50, '1995-03-01'), (3, NULL, 1, 'ab', 10.00, '1995-03-01'), (1, 0, 1, 'b', 2.25, '1995-03-01');
INSERT INTO stock VALUES (2, 2, 0, 'ab', -1.5), (1, 1, 2, 'B', 2.25), (5, -1, 2, 'ab', 2.25), (7, 2, 1, 'b', 0.5), (8, -1, NULL, 'b', 1.0), (4, -1, 2, 'B', 2.25);
-- view v2
SELECT DISTINCT id, k FROM stock AS r1 WHERE greatest(s, 'b') = 'B' UNION SELECT id, coalesce(r2.k, 1) AS k FROM stock AS r2;
-- step
-- skip: v2
UPDATE stock SET k = k WHERE k = -1;
UPDATE items SET d = '1996-02-29', s = NULL WHERE id BETWEEN 2 AND 4;
-- step
BEGIN;
INSERT INTO stock VALUES (9, -1, 1, 'B', 0.5), (3, -1, 1, 'B', NULL);
-- step
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (6, 2, -1, 'ab', 0.50, '1995-03-01'), (5, 2, 0, 'b', -0.50, '1995-01-31'), (3, NULL, 1, NULL, 10.00, '1996-02-29');
ROLLBACK TO p;
COMMIT;
-- step
BEGIN;
INSERT INTO stock VALUES (10, -1, NULL, 'b', 1.0);
-- step
SAVEPOINT p;
INSERT INTO stock VALUES (11, 3, 1, 'B', 1.0);
