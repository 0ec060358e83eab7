-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables | several_tables to_null | several_tables to_null | to_null | to_null |  | from_null several_tables |  |  |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (4, 2, 1, 'B', NULL), (2, 1, NULL, 'a', 0.00), (1, 3, -1, NULL, 10.00), (5, 0, 0, 'a', 0.00), (3, 1, 3, 'ab', 0.50), (8, 0, 3, 'B', 1.00);
INSERT INTO stock VALUES (3, 2, 2, 'a'), (1, 1, 2, 'B');
-- view v1 DIFFERENTIAL
SELECT id, k, x, n = (-1.50) AS c1 FROM items;
-- view v2 IMMEDIATE
SELECT id, k, s, n FROM items;
-- view v3 DIFFERENTIAL
SELECT id, k FROM stock WHERE x = 2;
-- step
BEGIN;
INSERT INTO stock VALUES (6, 2, 2, 'ab');
UPDATE stock SET x = x + 1 WHERE x = 2;
UPDATE items SET n = 10.00, x = 1 WHERE id = 8;
COMMIT;
-- step
-- skip: v3
UPDATE stock SET k = -1 WHERE id = 6;
DELETE FROM stock WHERE id = 6;
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (6, 0, 1, 'B', 10.00);
UPDATE stock SET k = 3 WHERE id = 3;
-- step
-- skip: v3
WITH written AS (DELETE FROM items WHERE id = 5 RETURNING 1) UPDATE stock SET k = 0, s = NULL WHERE id = 1;
-- step
-- skip: v2
UPDATE items SET x = NULL WHERE id = 4;
INSERT INTO stock VALUES (4, 3, 3, 'a');
-- step
-- skip: v3
UPDATE stock SET x = NULL WHERE k = 0;
INSERT INTO items VALUES (3, 1, -1, 'ab', 0.00), (2, 1, 2, 'ab', 1.00), (7, 1, 1, 'b', 2.25), (5, 2, 3, 'b', 0.00);
-- refresh
-- step
-- skip: v3
UPDATE items SET s = NULL, x = NULL WHERE id = 5;
INSERT INTO items VALUES (9, 2, 1, NULL, 0.50);
-- step
-- skip: v3
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v3
UPDATE stock SET s = 'B' WHERE id = 4;
UPDATE items SET s = 'a' WHERE id = 9;
-- step
-- skip: v3
INSERT INTO items VALUES (12, 1, NULL, NULL, -1.50);
-- step
-- skip: v1, v3
UPDATE stock SET s = 'ab' WHERE id = 4;
-- step
-- skip: v3
DELETE FROM items WHERE k = 0;
-- step
-- skip: v3
INSERT INTO items VALUES (8, 0, 1, 'B', 10.00), (6, 0, 1, 'B', 10.00);
