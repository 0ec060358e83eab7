-- engine: pg_trickle
-- origin: grown
-- transitions: | key_changed |  |  |  | to_null | to_null | to_null | to_null | to_null | to_null | to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, s text, n numeric(9, 2));
INSERT INTO items VALUES (2, NULL, -1.50), (4, 'b', 1.00), (6, NULL, 2.25), (3, 'b', 10.00);
-- view v1 IMMEDIATE
WITH w1 AS (SELECT r1.id, r1.n FROM items AS r1) SELECT r2.id, r2.n FROM w1 AS r2;
-- step
INSERT INTO items VALUES (1, 'B', -1.50);
-- step
-- refresh
UPDATE items SET id = 8 WHERE id = 3;
-- step
UPDATE items SET n = -1.50 WHERE id = 8;
-- step
INSERT INTO items VALUES (5, 'ab', 0.50);
-- step
INSERT INTO items VALUES (3, NULL, -1.50);
-- step
-- repair: v1
UPDATE items SET n = NULL WHERE id = 6;
-- step
UPDATE items SET n = NULL WHERE id = 4;
-- step
BEGIN;
UPDATE items SET n = NULL WHERE id = 1;
-- step
SAVEPOINT p;
DELETE FROM items WHERE id = 2;
-- step
INSERT INTO items VALUES (10, 'B', NULL);
-- step
ROLLBACK TO p;
DELETE FROM items WHERE id = 4;
-- step
COMMIT;
UPDATE items SET n = 0.50 WHERE id = 8;
