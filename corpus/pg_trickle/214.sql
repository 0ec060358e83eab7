-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  | from_null to_null | several_tables | several_tables | to_null |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text);
INSERT INTO items VALUES (3, NULL, 1, 'B', 3.25), (2, 3, NULL, 'a', 3.25), (NULL, 2, 3, 'b', 0.50), (3, 1, 2, 'ab', 2.25), (2, 3, NULL, 'a', 3.25);
INSERT INTO stock VALUES (1, -1, 2, 'B'), (5, NULL, 1, 'B');
-- view v1 IMMEDIATE
SELECT id, k, x, coalesce(k, 2) AS c1 FROM stock;
-- step
UPDATE stock SET id = 4 WHERE id = 1;
INSERT INTO stock VALUES (6, 1, NULL, 'b');
-- step
-- skip: v1
DELETE FROM stock WHERE id = 7;
DELETE FROM items WHERE s = 'ab';
UPDATE items SET s = 'a' WHERE id = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (3, 0, 2, 'a', 3.25);
-- step
INSERT INTO stock VALUES (3, -1, 2, 'b');
-- step
-- fails
INSERT INTO stock VALUES (NULL, NULL, 2, 'ab'), (7, 3, 0, 'b'), ('oops', -1, 3, 'b');
INSERT INTO stock VALUES (NULL, 3, 2, 'b');
-- step
INSERT INTO stock VALUES (1, 3, NULL, 'B');
-- step
-- skip: v1
UPDATE items SET x = 0 WHERE x IS NULL;
BEGIN;
INSERT INTO items VALUES (1, 0, 2, 'b', -1.50);
COMMIT;
UPDATE items SET s = NULL WHERE id = 3;
-- step
-- skip: v1
WITH written AS (UPDATE stock SET s = 'b' WHERE id = 4 RETURNING 1) DELETE FROM items WHERE id = 3;
-- step
DELETE FROM items WHERE id IS NULL;
BEGIN;
INSERT INTO stock VALUES (3, NULL, 1, 'B');
INSERT INTO items VALUES (5, 1, -1, 'b', 3.25);
COMMIT;
-- step
UPDATE stock SET x = NULL WHERE id = 3;
-- step
-- fails
INSERT INTO stock VALUES (NULL, 1, -1, 'b'), (11, 2, 1, 'B'), ('oops', 0, 1, 'a');
-- step
INSERT INTO stock VALUES (NULL, 0, 1, 'ab'), (7, 0, 2, 'b');
DELETE FROM stock WHERE x = 2;
DELETE FROM stock WHERE s = 'B';
