-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  |  | first_match | first_match |
-- setup
CREATE TABLE items (id int PRIMARY KEY, x int, n numeric(9, 2), d date);
INSERT INTO items VALUES (2, 0, 2.00, '1995-01-31'), (1, 1, -1.50, '1995-01-31'), (5, 3, 1.00, '1995-01-31'), (7, 1, 10.00, '1995-01-31');
-- view v1 AUTO
SELECT sum(r1.n) AS c1, CASE WHEN ((sum(r1.n) > 1.00) OR (sum(r1.n) <= 10.00)) THEN sum(r1.n) ELSE 0.50 END AS c2 FROM items AS r1 FULL JOIN items AS r2 ON r1.d = r2.d;
-- step
INSERT INTO items VALUES (4, -1, 10.00, '1995-01-31');
-- step
BEGIN;
INSERT INTO items VALUES (3, -1, 10.00, '1995-01-31');
INSERT INTO items VALUES (6, 3, 10.00, '1995-01-31');
-- step
UPDATE items SET n = 1.00 WHERE id = 1;
ROLLBACK;
-- step
DELETE FROM items WHERE d = '1995-01-31';
INSERT INTO items VALUES (3, -1, 10.00, '1995-01-31'), (1, 3, 0.00, '1995-01-31');
-- step
BEGIN;
UPDATE items SET n = 2.25 WHERE n = 10.00;
SAVEPOINT p;
UPDATE items SET n = 10.00 WHERE d = '1995-01-31';
UPDATE items SET d = '1995-03-01' WHERE n = 10.00;
-- refresh
RELEASE p;
UPDATE items SET n = n WHERE id = 3;
COMMIT;
-- step
INSERT INTO items VALUES (4, 3, 0.50, '1995-03-01'), (6, 3, 10.00, '1995-03-01');
