-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: |  |  |  |
-- setup
CREATE TABLE items (id int, k int);
INSERT INTO items VALUES (3, 2), (2, 0), (5, 1), (4, -1), (2, 1), (5, 2), (2, 0);
-- view v1 AUTO
SELECT id, k, k AS c1 FROM items;
-- step
BEGIN;
INSERT INTO items VALUES (3, 0);
SAVEPOINT p;
INSERT INTO items VALUES (NULL, 3);
ROLLBACK TO p;
INSERT INTO items VALUES (5, 1);
COMMIT;
-- step
INSERT INTO items SELECT g % 1000000, g % 17 FROM generate_series(1000, 1199) AS numbers(g);
-- step
UPDATE items SET k = 2 WHERE id = 1151;
-- step
UPDATE items SET k = k + 1 WHERE id = 1055;
-- step
DELETE FROM items WHERE k = 15;
